import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DirectChooser } from '../../src/route/direct.ts';
import { planFor } from '../../src/route/plan.ts';
import { cheapestChain, worldOf } from '../../src/route/planner.ts';
import { profileOf } from '../../src/route/tools/profile.ts';
import { shop, SHOP_TOOLS, tool } from './support.ts';

const classifier = shop();

function planned(text, state = {}, tools = SHOP_TOOLS) {
  const intent = classifier.intents.get(classifier.classify(text).label);
  const { plan, ...rest } = planFor(classifier, intent, text, tools.map(profileOf), state);
  return { tools: plan.map((step) => step.tool), plan, ...rest };
}

describe('tool roles', () => {
  test.each([
    [tool('addToBasket'), 'addToCart'],
    [tool('mcp__market__cart.add'), 'addToCart'],
    [tool('shop_search'), 'search'],
    [tool('selectStore'), 'chooseStore'],
    [tool('place_order'), 'checkout'],
    [tool('go_to_checkout'), 'checkout'],
    [tool('get_next_page'), 'paginate'],
    [tool('get_product_details'), 'select'],
    [tool('clear_filters'), 'filter'],
    [tool('get_checkout_status'), 'readState'],
    [tool('op17', 'Adds a product to the shopping cart.'), 'addToCart'],
    [tool('op18', 'Searches the catalogue.'), 'search'],
    [tool('checkout', 'Totals', { readOnlyHint: true }), undefined],
    [tool('delete_account'), undefined],
    [tool('cancel_subscription'), undefined],
    [tool('remove_item', 'Removes an item from the wishlist'), undefined],
    [tool('search_orders'), undefined],
  ])('%j is %s', (listed, intent) => {
    expect(classifier.roles.actionsOf(profileOf(listed))[0].intent?.name).toBe(intent);
  });
});

describe('plans', () => {
  test.each([
    ['add oat milk', {}, ['choose_store', 'search_products', 'add_to_cart']],
    ['add oat milk', { storeOpen: true }, ['search_products', 'add_to_cart']],
    ['add oat milk', { store_open: 'TRUE', catalogSearched: true }, ['add_to_cart']],
    ['switch to another store', { storeOpen: true }, ['choose_store']],
    ['check out', { inCart: true }, ['checkout']],
    ['remove the milk', { storeOpen: true }, ['remove_from_cart']],
    ['empty my cart', { storeOpen: true }, ['clear_cart']],
    ['next page', {}, ['next_page']],
    ['previous page', {}, ['previous_page']],
    ['compare the first two', {}, ['compare_products']],
    ["what's in my cart?", { storeOpen: true }, ['get_cart']],
    ['show my cart', { storeOpen: true }, ['get_cart']],
    ['delete my account', {}, ['delete_account']],
    ['how do I delete my account?', {}, []],
    ["don't remove the milk from my cart", { storeOpen: true }, []],
    ['add milk and check out', { storeOpen: true, inCart: true }, ['search_products', 'add_to_cart', 'checkout']],
    ['remove the milk, then check out', { storeOpen: true, inCart: true }, ['remove_from_cart', 'checkout']],
  ])('%s in %j', (text, state, tools) => {
    expect(planned(text, state).tools).toEqual(tools);
  });

  test('requests that conflict need a stated order', () => {
    expect(planned('check out and remove the milk', { inCart: true })).toMatchObject({
      plan: [],
      note: /which comes first/,
    });
  });

  test('the fact that nothing gives is named', () => {
    const without = (name) => SHOP_TOOLS.filter((each) => each.name !== name);
    expect(planned('add milk', {}, without('choose_store'))).toMatchObject({ plan: [], missing: ['storeOpen'] });
    expect(planned('add milk', {}, without('add_to_cart'))).toMatchObject({ plan: [], missing: ['inCart'] });
  });

  test('the cheaper of two tools is taken', () => {
    const tools = [tool('find_products_with_advanced_ranking'), tool('search'), tool('add_to_cart')];
    expect(planned('add milk', { storeOpen: true }, tools).tools).toEqual(['search', 'add_to_cart']);
    expect(planned('find milk', { storeOpen: true }, tools).tools).toEqual(['search']);
  });

  test('a guarded tool is never a means, and never does more than was asked', () => {
    const destructive = [tool('switch_store', 'Drops the cart', { destructiveHint: true }), tool('search')];
    expect(planned('find milk', {}, destructive)).toMatchObject({ plan: [], missing: ['storeOpen'] });
    expect(planned('remove the milk', { storeOpen: true }, [tool('clear_cart')]).plan).toEqual([]);
    const ready = { storeOpen: true, catalogSearched: true };
    expect(planned('add milk', ready, [tool('add_to_cart_and_pay')]).plan).toEqual([]);
  });

  test('a quantity that removes at 0 serves a removal', () => {
    const quantity = { type: 'integer', description: 'The new amount; 0 removes the line' };
    const { plan } = planned('remove the milk', { storeOpen: true }, [tool('update_cart_item', '', {}, { quantity })]);
    expect(plan).toMatchObject([{ tool: 'update_cart_item', arguments: { quantity: 0 }, guarded: true }]);
  });

  test('a chain runs, and costs what a forward search finds', () => {
    const facts = fc.dictionary(fc.constantFrom('a', 'b', 'c', 'd'), fc.boolean(), { maxKeys: 2 });
    const moves = fc.array(fc.record({ preconditions: facts, effects: facts, cost: fc.integer({ min: 1, max: 6 }) }), {
      maxLength: 8,
    });
    const meets = (state, wanted) => Object.entries(wanted).every(([name, value]) => state[name] === value);
    fc.assert(
      fc.property(moves, facts, facts, (all, given, goal) => {
        const start = { a: false, b: false, c: false, d: false, ...given };
        const costs = new Map([[JSON.stringify(start), 0]]);
        for (let round = 0; round < 16; round++) {
          for (const [key, cost] of costs) {
            for (const move of all.filter((each) => meets(JSON.parse(key), each.preconditions))) {
              const next = JSON.stringify({ ...JSON.parse(key), ...move.effects });
              costs.set(next, Math.min(costs.get(next) ?? Infinity, cost + move.cost));
            }
          }
        }
        const least = Math.min(...[...costs].filter(([key]) => meets(JSON.parse(key), goal)).map(([, cost]) => cost));
        const chain = cheapestChain(goal, worldOf(given), all);
        expect(chain?.reduce((sum, { cost }) => sum + cost, 0) ?? Infinity).toBe(least);
        for (const move of chain ?? []) {
          expect(meets(start, move.preconditions)).toBe(true);
          Object.assign(start, move.effects);
        }
      }),
      { seed: 11, numRuns: 300 },
    );
  });
});

describe('with no pack', () => {
  const tools = [
    ...SHOP_TOOLS,
    tool('set_pizza_size', 'Sets the size of the pizza'),
    tool('set_pizza_crust', 'Chooses the crust', {}, { crust: { enum: ['thin', 'stuffed'] } }),
    tool('add_topping', 'Adds a topping to the pizza'),
    tool('remove_topping', 'Takes a topping off the pizza'),
    tool('get_weather', 'The forecast for a city', { readOnlyHint: true }),
    tool('book_table', 'Reserves a table at the restaurant'),
    tool('cancel_order', 'Cancels an order', { destructiveHint: true }),
    tool('get_order_status', 'Where an order is', { readOnlyHint: true }),
    tool('archive_project', 'Archives a project for good', { destructiveHint: true }, { name: { type: 'string' } }),
  ];
  const chooser = new DirectChooser(tools.map(profileOf), classifier);

  test.each([
    ['make the pizza bigger', 'set_pizza_size'],
    ['сделай пиццу побольше', 'set_pizza_size'],
    ['I want it stuffed', 'set_pizza_crust'],
    ['add mushrooms', 'add_topping'],
    ['reserve for Friday', 'book_table'],
    ['remove the olives', 'remove_topping'],
    ['will it rain in Oslo?', 'get_weather'],
    ['reserve a table for four', 'book_table'],
    ['where is my order?', 'get_order_status'],
    ['got any oat milk?', 'search_products'],
    ['please cancel order 118', 'cancel_order'],
    ['отмени заказ', 'cancel_order'],
    ['archive the project apollo', 'archive_project'],
    ['erase my account', 'delete_account'],
    ['remove the milk', 'remove_from_cart'],
    ['empty the cart', 'clear_cart'],
    ["let's pay", 'checkout'],
    ['hello there', 'chat'],
    ["don't make the pizza bigger", 'chat'],
  ])('%s reaches %s', (text, name) => {
    expect(chooser.classify(text).label).toBe(name);
  });

  test.each([
    "don't cancel my order",
    'can I cancel my order?',
    'what happens if I delete my account',
    'delete the card from my account',
    'delete my account photo',
    'the project is archived',
    'check out this cheese',
    'I hate my account',
  ])('%s reaches no guarded tool', (text) => {
    expect([...chooser.guarded]).not.toContain(chooser.classify(text).label);
  });
});
