import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { linesOf, shop } from './support.ts';

const classifier = shop();
const intentOf = (text) => classifier.classify(text).label;
const GUARDED = ['checkout', 'removeFromCart'];

const CHECKOUTS = linesOf(`
  CHECKOUT!
  check-out please
  ok that’s everything, let’s check out
  I'm ready to pay now
  ready to checkout
  I'm done and want to pay
  Go ahead and place the order.
  could you place my order please?
  pay with my saved visa card
  pay for everything in my basket
  please proceed to payment
  looks good, submit the order
  I'd like to complete my purchase
  charge my card
  finalize the order and ship it to my home
  check out with what I have
  "place the order"
  Is it in stock? Great, check out now.
  place the order, I'll pick it up later
  buy everything in my cart
  всё, оформляй заказ
  давай оплатим
  хочу оплатить заказ картой
  Оформи, пожалуйста, заказ
  можешь оформить заказ?
  перейти к оплате
  я готова оплатить`);

const REMOVALS = linesOf(`
  remove milk
  Please remove the bananas from my basket
  can you take the eggs out of the cart?
  take the blue shirt out
  actually, get rid of the second item
  delete everything in my cart
  empty the basket please
  clear out my cart and start over
  remove the water filter from my cart
  remove the milk, not the bread
  remove the yogurt that I added twice
  drop the socks, I have enough
  I don't want the lamp anymore
  I don't need the cable, remove it
  take the headphones off my order
  remove the cheese if you don't mind
  before I pay, remove the soda
  убери молоко
  удали, пожалуйста, хлеб из корзины
  сыр убери
  очисти корзину
  я передумал, выкинь чипсы
  можешь убрать яблоки из корзины?`);

const NEITHER = linesOf(`
  do not pay yet
  don't remove the milk
  dont checkout
  never empty my cart
  don't add the tea and check out
  I don't want to pay
  I don't want to remove anything
  remove nothing
  can I pay by card?
  can I pay by card
  checkout?
  do not, whatever happens, check out
  will you charge my card?
  remind me to add eggs and pay
  get rid of fruit flies
  drop it off next door
  убери всё, что дороже 500
  can you pay with paypal?
  can you remove items from the cart?
  I'll pay by card
  how do I add things and check out
  how do I add items, remove them and pay
  should I remove the eggs
  do you remove sold items automatically
  can you remove items after the order is placed?
  check out this cheese
  check out these boots, so cute
  check out time at the hotel
  pay attention to the size
  pay day is friday
  checkout is broken
  remove button doesn't work
  if it's under 20, check out
  check out when the sale starts
  remove the wine unless it is on offer
  Remove the milk. But only if it's expired.
  pay now or later
  I'll pay tomorrow
  tomorrow, place the order
  my wife will come and pay
  she said, remove the beer
  it says "place order" but nothing happens
  place the order... no wait
  empty my cart, just kidding
  remove the price filter
  clear the search
  remove the lamp from my wishlist
  delete my account
  remove me from the list
  remove red wine stains
  take out the trash
  drop the eggs in my cart
  drop earrings in silver
  clear bag for a stadium
  empty basket for Easter
  cancel my order
  get rid of the sponsored results
  I already removed it and paid
  ready to pay?
  не оплачивай пока
  не надо убирать молоко
  не удаляй сыр
  молоко не убирай
  можно оплатить картой?
  можно оплатить картой
  как убрать товар из корзины
  оплачу завтра
  если есть скидка, оформляй заказ
  оформи возврат
  убери фильтр
  удали мой отзыв
  чем убрать жвачку с одежды
  оформлять заказ или подождать`);

describe('guarded intents', () => {
  test.each(CHECKOUTS)('checkout: %s', (text) => {
    expect(classifier.classify(text)).toMatchObject({ label: 'checkout', source: 'words' });
  });

  test.each(REMOVALS)('removal: %s', (text) => {
    expect(classifier.classify(text)).toMatchObject({ label: 'removeFromCart', source: 'words' });
  });

  test.each(NEITHER)('neither: %s', (text) => {
    expect(GUARDED).not.toContain(intentOf(text));
  });

  test('neither memory nor a model can give one', () => {
    const sure = () => ({ label: 'checkout', confidence: 1 });
    const verdict = classifier.classify('wrap it up', { memory: { recall: sure }, model: sure });
    expect(verdict).toMatchObject({ label: 'chat', source: 'fallback', guess: { label: 'checkout' } });
  });

  test('no request survives being negated, asked about or made conditional', () => {
    const requests = ['check out', 'pay now', 'place the order', 'remove the tea', 'empty my cart', 'take the jam out'];
    const frames = linesOf(`
      don't %
      I never said %
      I can't %
      no need to %
      how do I %
      why would I %?
      is it too late to %
      % if it rains
      once I am home, %
      % later
      %, actually no
      the page says "%"`);
    const opener = fc.constantFrom('', 'ok ', 'hey, ', 'please ', 'Thanks. ');
    fc.assert(
      fc.property(opener, fc.constantFrom(...frames), fc.constantFrom(...requests), (before, frame, request) => {
        expect(GUARDED).not.toContain(intentOf(before + frame.replace('%', request)));
      }),
      { seed: 7, numRuns: 400 },
    );
  });
});
