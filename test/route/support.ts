import fs from 'node:fs';
import { PackClassifier } from '../../src/route/classifier.ts';
import { parsePack } from '../../src/route/pack/parse.ts';
import { trainPack } from '../../src/route/pack/train.ts';

export const classifierOf = (text) => new PackClassifier(trainPack(parsePack(text, 'test.yaml')));

/** The shop pack as the build trained it. */
export const shop = () =>
  new PackClassifier(JSON.parse(fs.readFileSync(new URL('../../dist/packs/shop.json', import.meta.url), 'utf8')));

export const linesOf = (text) => text.trim().split(/\s*\n\s*/);

export const tool = (name, description, annotations, properties = {}) => ({
  name,
  description,
  annotations,
  inputSchema: { type: 'object', properties },
});

export const SHOP_TOOLS = [
  tool('choose_store', 'Opens a store'),
  tool('search_products', 'Searches the catalogue', { readOnlyHint: true }),
  tool('add_to_cart', 'Adds a product to the cart'),
  tool('clear_cart', 'Takes everything out of the cart'),
  tool('remove_from_cart', 'Takes one product out of the cart'),
  tool('checkout', 'Pays for the cart', { destructiveHint: true }),
  tool('get_cart', 'Shows what is in the cart', { readOnlyHint: true }),
  tool('previous_page', 'Shows the previous results'),
  tool('next_page', 'Shows the next results'),
  tool('compare_products', 'Compares products'),
  tool('delete_account', 'Deletes the account', { destructiveHint: true }),
];

export const HOTEL_PACK = `description: A hotel desk
intents:
  findRoom:
    description: Ask which rooms are free
    effects: [roomFound]
    examples:
      - any rooms free this weekend?
      - show me double rooms
      - is a suite available in May
  bookRoom:
    description: Reserve a room
    preconditions: [roomFound, signedIn]
    effects: { booked: true }
    examples: |
      book the double room
      reserve it for two nights
      I'll take the suite
  cancelBooking:
    guarded: true
    preconditions: [booked]
    words: [cancel my|the booking|reservation]
    examples: [cancel my booking, call off my stay]
  breakfast:
    words: breakfast
`;
