# The format is described in docs/routing.md.
description: An online shop, in English and Russian
fallback: chat

# Routing a message is what parses it.
state: [requestParsed]

# Patterns use a term as <name>. In an example, <name> is filled with the term's plain phrases.
# The learner is also told which terms a message holds.
terms:
  item: |
    milk, oat milk, eggs, bread, sourdough, butter, cheddar, cheese, yogurt, bananas, apples, avocados, tomatoes, rice,
    pasta, olive oil, coffee, coffee beans, green tea, orange juice, sparkling water, chicken breast, salmon, tofu, honey,
    cereal, chocolate, ice cream, frozen peas, flour, sugar, potatoes, onions, lemons, strawberries, peanut butter, chips,
    red wine, beer, soda, cookies, ketchup, bacon, spinach, quinoa, hummus, almonds, pizza, sushi, burger, cake, bagels,
    laptop, gaming laptop, phone, iphone, phone case, tablet, monitor, keyboard, wireless mouse, headphones, earbuds,
    bluetooth speaker, charger, usb cable, hdmi cable, camera, tv, printer, router, smartwatch, ssd, graphics card,
    batteries, power bank, webcam, drone, console, air fryer, blender, kettle, toaster, microwave, vacuum, fridge,
    washing machine, espresso machine, frying pan, knife set, mugs, towels, bed sheets, pillow, duvet, curtains, rug, sofa,
    office chair, standing desk, coffee table, bookshelf, floor lamp, mattress, mirror, candles, wardrobe, light bulbs,
    jeans, dress, summer dress, jacket, rain jacket, winter coat, hoodie, sweater, shirt, t-shirt, socks, leggings, skirt,
    running shoes, sneakers, boots, hiking boots, sandals, scarf, gloves, hat, belt, wallet, backpack, handbag, suitcase,
    sunglasses, watch, earrings, necklace, ring, perfume, lipstick, mascara, shampoo, sunscreen, moisturizer, toothpaste,
    razor, soap, vitamins, ibuprofen, cough syrup, bandages, diapers, baby wipes, stroller, lego, board games, puzzle, doll,
    dog food, cat litter, leash, bird seed, drill, screwdriver, hammer, screws, paint, ladder, garden hose, potting soil,
    seeds, lawn mower, roses, tulips, tent, sleeping bag, yoga mat, dumbbells, bike helmet, tennis racket, water bottle,
    tires, motor oil, wiper blades, novel, cookbook, paperback, notebook, pens, guitar strings, vinyl records, detergent,
    toilet paper, trash bags, dish soap, stain remover, water filter, coffee filters, nail polish remover, storage boxes
  товар: |
    молоко, овсяное молоко, хлеб, батон, яйца, сыр, масло, кефир, творог, сметану, йогурт, бананы, яблоки, помидоры,
    огурцы, картошку, рис, гречку, макароны, кофе, чай, сок, воду, курицу, рыбу, колбасу, пельмени, сахар, муку, мед,
    шоколад, печенье, мороженое, вино, пиво, пиццу, торт, ноутбук, телефон, смартфон, айфон, чехол, планшет, монитор,
    клавиатуру, мышку, наушники, беспроводные наушники, колонку, зарядку, кабель, телевизор, принтер, роутер, батарейки,
    чайник, блендер, пылесос, холодильник, стиральную машину, кофемашину, сковородку, полотенца, подушку, одеяло, шторы,
    ковер, диван, кресло, стол, шкаф, лампу, матрас, джинсы, платье, куртку, зимнюю куртку, пальто, свитер, рубашку,
    футболку, носки, кроссовки, ботинки, сапоги, шарф, перчатки, шапку, рюкзак, сумку, чемодан, очки, часы, серьги, духи,
    помаду, шампунь, крем, зубную пасту, витамины, парацетамол, подгузники, коляску, конструктор, игрушки, корм для кошек,
    корм для собак, дрель, шуруповерт, краску, обои, семена, розы, палатку, гантели, велосипед, шины, книгу, детективы,
    тетради, стиральный порошок, туалетную бумагу, пятновыводитель, фильтр для воды
  товара: |
    молока, хлеба, яиц, сыра, масла, кефира, яблок, бананов, риса, гречки, кофе, чая, сока, воды, сахара, печенья, пива,
    корма, шампуня, носков, батареек, краски, подгузников, картошки
  shopname: |
    walmart, target, costco, aldi, lidl, tesco, ikea, amazon, best buy, whole foods, trader joes, kroger, safeway, zara,
    sephora, home depot, walgreens, cvs, decathlon, sainsburys, carrefour, petco, uniqlo, waitrose, asda, fresh market,
    green grocer, corner deli
  магазин: |
    пятерочку, пятерочка, магнит, ленту, лента, ашан, перекресток, вкусвилл, дикси, озон, вайлдберриз, икею, спортмастер,
    леруа, днс, эльдорадо, мвидео, детский мир, самокат, метро, пятерочк*, магнит*, ленте, ашан*, перекрестк*, вкусвилл*
  store: |
    store, shop, branch, location, outlet, supermarket, market, seller, vendor, pharmacy, bakery, warehouse, retailer,
    restaurant, stores, shops, storefront, merchant, bookstore, магазин*, филиал*, супермаркет*, продавц*, продавец,
    аптек*, точк*, гипермаркет*, отделени*, ресторан*, пекарн*
  town: downtown, Boston, Austin, Bristol, Glasgow, Portland, Camden, Westfield, uptown, Queens, Dublin, Toronto
  department: |
    electronics, furniture, toys, beauty, groceries, menswear, womenswear, sports, home and garden, kitchen, produce,
    frozen foods, pet supplies, books, accessories, outdoor, baby, stationery, footwear, appliances
  отдел: электроника, одежда, обувь, мебель, игрушки, косметика, спорт, книги, напитки, зоотовары, бытовая техника
  brand: |
    nike, adidas, samsung, apple, sony, bosch, lg, dell, lenovo, philips, puma, levis, xiaomi, asus, canon, makita, dyson
  colour: red, blue, black, white, green, grey, pink, beige, navy, brown, silver, yellow, purple
  цвет: красные, синие, черные, белые, зеленые, серые, розовые, бежевые, красн*, син*, черн*, бел*, зелен*
  trait: |
    organic, vegan, gluten free, wireless, waterproof, cotton, leather, wooden, refurbished, lactose free, sugar free,
    hardcover, stainless steel, unscented, cordless, wool, used, discounted, foldable
  ordinal: |
    first, second, third, fourth, fifth, last, top, 2nd, 3rd, 1st, middle, bottom, 4th, sixth, перв*, втор*, трет*,
    четверт*, пятый|пятую|пятое, последн*, верхн*, нижн*
  порядок: первый, второй, третий, четвертый, пятый, последний, первую, вторую, третью, последнюю, верхний
  amount: |
    two, three, four, five, six, 2, 3, 4, 10, 12, a dozen, a couple of, a pack of, a bottle of, a box of, two packs of,
    a kilo of, 2 kg of, a pair of, a bag of, half a pound of, three cans of, a carton of, 2 litres of, a loaf of, a jar of
  сколько: |
    пачку, две пачки, бутылку, три бутылки, литр, два литра, килограмм, 2 кг, полкило, упаковку, десяток, пару, банку,
    коробку, 5 штук, пакет, два|две|три|четыре|пять
  price: 20 dollars, 50, 100 dollars, 30 bucks, 500, 15 euros, 200, 40 pounds
  page: |
    home, homepage, account, profile, settings, wishlist, favorites, order history, orders, contact, about us, faq, help,
    deals, sale, blog, login, catalog, returns policy, gift cards, privacy policy, new arrivals, support, categories,
    главн*, профил*, кабинет*, настройк*, избранн*, контакт*, каталог*, акци*, истори* заказов|покупок
  section: page, section, tab, department, category, screen, aisle, menu, страниц*, раздел*, вкладк*, категори*, отдел*
  cart: |
    cart, basket, bag, trolley, shopping cart, shopping bag, shopping basket, crat|carts|baskt|basekt|kart,
    корзин*, карзин*, тележк*
  det: the, my, our, this, that, these, those, your, all, both, every, whole, entire, current
  these: ones, results, them, list, listings, options, результат*, выдач*, списк*, список, вариант*, из них
  go: |
    go to, take me, bring me, head to|over, navigate, jump to, go back to, back to, return to, visit, перейд*, перейти,
    зайд*, зайти, вернись|вернуться|вернемся на|в|к, отведи, перекинь, иди, пойдем
  switch: switch, change, swap, different, another, instead, переключ*, смени*, поменя*, друг*
  seek: |
    find, search, look for|up, looking for, do you have|sell|carry|stock, got any, have you got, is|are there, recommend,
    suggest, browse, any, найд*, найти, ищу, поищ*, ищем, есть, посовету*, подбер*, продаете, имеется
  narrow: |
    only, just the, filter*, narrow, limit, restrict, exclude, hide, under|below|over|above|between|within, less than,
    at least|most, max|maximum, no more than, nothing over|above, только, лишь, отфильтр*, фильтр*, исключи*, скрой*, скрыть,
    до|от N, не дороже|дешевле|ниже|больше, оставь*
  sort: |
    sort*, order by, arrange, rank, low to high, high to low, cheapest|newest|rated|lowest|highest|expensive|popular first,
    сортир*, отсортир*, упорядоч*, сначала, по возрастанию|убыванию|цене|рейтингу|популярности
  put: |
    add, put, buy, throw, toss, chuck, pop, stick, grab, get me, purchase, order, ill take|have|get, reorder, добав*,
    полож*, купи*, куплю, закаж*, возьм*, беру, берем, кинь*, закин*, докин*, клади, покупаю, заказать, взять
  look: |
    open, select, pick, choose, click, tap, view, details, more about, more info*, closer look, specs, look at, откр*,
    выбер*, выбира*, подробн*, характеристик*, карточк*, глян*
  onward: |
    next, more, further, previous, prev, scroll*, load, keep going, continue, else, rest, page N, page two|three|four|five,
    еще, дальше, далее, следующ*, предыдущ*, листа*, пролист*, остальн*, загрузи*, подгрузи*, назад
  versus: |
    compar*, versus, vs, differ|difference|differences, better, side by side, stack up, pros, which is|one|of|has, against,
    сравн*, отлича*, отличи*, разниц*, лучше, выгоднее, против
  service: |
    shipping, delivery, deliver, ship, refund, return|returns, warranty, password, coupon, promo, voucher, invoice, receipt,
    complaint, human, agent, hours, track*, subscription, newsletter, address, payment, email, loyalty, arrived, charged,
    доставк*, возврат*, гаранти*, парол*, промокод*, купон*, чек, жалоб*, оператор*, курьер*, адрес*, рассылк*, бонус*, подписк*
  either: _ or _, _ или _, than, чем, between, между, of the|these|those two, из этих? двух, both, each
  goods_wanted: something|anything|gift|present|ideas, что нибудь|то, какой|какую|какие нибудь, подар*
  for_sale: sell|sells|carry|available, in stock, прода*, наличи*, быва*, ассортимент*, почем
  saved: wishlist|favorites|favourites, wish list, for later, избранн*
  into_cart: to|in|into <det>? <cart>, в корзину
  past_order: my order|parcel|package|delivery, courier, заказ|заказа|заказе, посылк*
  personal: i|im feel|feeling|love|hate, you|your|youre, weather|weekend|day|holiday|mood, ты|тебя|тебе|твой, погод*, настроени*
  greeting: |
    hi, hello, hey, thanks, thank, bye, goodbye, morning, evening, lol, haha, cheers, joke, привет*, здравствуй*, спасибо,
    пока, добр*, благодар*, до свидания
  remove: |
    remove|delete|rmove|remvoe|remov|reomve|romove|delet|delte|deleet|removing|deleting|erase, get rid of, take|pull out,
    take off|away
  discard: drop|ditch|scrap|discard|cancel|lose|dump|nix|scratch|axe|bin, cross off|out, throw|toss|chuck out|away
  empty: clear|empty|wipe|reset|clean|dump|purge|trash|flush|emptying|clearing out?
  убери: |
    убери|уберите|убрать|убирай|убирайте|уберем|убираем|удали|удалите|удалить|удаляй|удалим|удаляем,
    выкинь|выкиньте|выкинуть|выкидывай|выброси|выбрось|выбросить|вычеркни|вычеркните|вычеркнуть,
    вынь|выньте|вытащи|вытащите|выложи|выложите|сотри
  очисти: очисти|очистите|очистить|очищай|очистим|почисти|почистить|опустоши|опустошить|обнули|обнулить|сбрось|сбросить
  mycart: <det>+? <cart>, <det>+? order
  из_корзины: из|с моей|моего|нашей|этого? <cart>, из|с моего|этого? заказа
  # What can be removed and is not in the cart.
  not_goods: |
    filter|filters|sort|sorting|search|query|results|history|account|profile|card|cards|address|email|number|data|info,
    information|details|review|reviews|comment|rating|coupon|code|promo|discount|voucher|subscription|membership|newsletter,
    notification*, alert*, ads|ad|popup|banner|pop|wishlist|wish|favorites|favourites|saved|comparison|limit|limits,
    restriction*, range|price|prices|fee|fees|charge|charges|tax|tip|shipping|delivery|payment|password|message|messages,
    chat|conversation|cache|app|page|selection|category|brand|brands|ones|sponsored|stock|sold|unavailable|expensive|me|us,
    myself|yourself|hair|makeup from|off|with, remove makeup $, duplicates|surface|background, шум|звук|приложени*, stain|stains|smell|odor|odour|rust|mold|mould|limescale|wrinkles|acne|tag|tags|label,
    sticker|packaging|menu|insurance|loan|attitude|act|subject|hint|line|doubt|appointment|booking|reservation|help,
    emails|suggestions|recommendations|offers|anything, the|my|this|that order|orders|purchase,
    my|the last|previous|recent|latest order, order N, everything|all|those|items that|which|with|without|not, все|те что|которые|которых, over|under|above|below N, off|by|at|in the|my? door|office|store|house,
    фильтр*, сортировк*, поиск*, результат*, выдач*, истори*, аккаунт*, профил*, учетн*, карту|карты, адрес*, почту, номер,
    данные, отзыв*, коммент*, промокод*, купон*, скидк*, подписк*, рассылк*, уведомлен*, реклам*, баннер*, избранн*,
    сравнени*, ограничени*, доставк*, меня, сообщени*, переписк*, чат, пятн*, запах*, накип*, ржавчин*, дорогие, дороже,
    наличии, заказ, квартир*, комнат*, цену|цене, бренд*, категори*
  goods: <item>, item|items, <det>
  in_general: can|could|will|would you|u <remove> items|things|products|stuff|something, can you <remove> an item
  in_cart: <det>, <cart>, order|there|here|it|заказа|моей|моего
  pay: pay|checkout|chekout|checkot|chekcout|checout|chckout|checkuot, check|chek out, settle up, cash out
  method: |
    card|cash|paypal|visa|mastercard|amex|klarna|credit|debit|points|balance|wallet|venmo|crypto, apple|google|samsung pay,
    gift card, american express, bank transfer
  # All that may follow a request to pay. Anything else makes it a look-alike: "pay attention", "check out this cheese".
  pay_tail: |
    now|please|pls|plz|thanks|thx|already|then|asap|immediately|today|online|here|quickly|too|up, right now|away,
    thank you, for me, as a? guest, for it|this|that|these|those|them|everything|all, for it|them all,
    for all of? it|this|that|these|them, for <det>+ items|stuff|things|groceries|shopping|purchase|purchases|lot,
    for? <mycart>, for|with what|whats|everything|whatever ... <cart>, with what i have|got, with these|this|those items?,
    with|by|using|via|in|on|through ... <method> details|account|ending|on? in|file? N?, with|using the|my saved|usual|default _,
    on delivery, with|for _ _? delivery|shipping|pickup, for delivery|pickup, to my _? address, im done|ready|finished, with|as it|everything is? $
  оплати: |
    оплати|оплатите|оплатить|оплачивать|оформлять|оплачивай|оплачивайте|оплатим|оплачиваем|оплачиваю|оплачу|заплати|заплатить|заплачу|плачу,
    расплатиться|рассчитаться|оформи|оформите|оформить|оформляй|оформляйте|оформим|оформляем|оформляю|офрми
  к_оплате: |
    заказ|заказик|покупку|покупки|корзину|товары|все|это|его|мой|мою|мои|весь|всю|этот|эти|уже|сейчас|прямо|сразу|мне|за,
    пожалуйста|плиз|спасибо|картой|карточкой|наличными|онлайн|бонусами|баллами|быстрее|давай|моей|сохраненной|банковской,
    мир|visa|сбер*|тинькофф, по|с моей? карте|карты|сбп, через сбп|paypal, при получении, с доставкой ..., на мой|домашний адрес, что? в|из <cart>
  tool_noun: item|items|product|products|line|goods|article|listing|sku
  other_list: wishlist|wish|favorites|favourites|favorite|account|address|coupon|promo|discount|review|subscription

intents:
  chat:
    description: Small talk; no tool is needed
    examples: |
      hi
      hello
      hello there!
      hey, how's it going?
      good morning
      good afternoon to you
      good evening, friend
      yo
      hiya
      howdy
      what's up
      how are you doing today?
      how has your day been
      nice to meet you
      thanks
      thank you so much
      thanks a lot, that was helpful
      many thanks for your help
      cheers mate
      much appreciated
      ty
      you're a lifesaver
      you've been great
      great job
      awesome
      cool
      nice one
      perfect, thanks
      ok
      okay got it
      alright then
      sounds good
      makes sense
      I see
      hmm
      hmm, let me think
      give me a second
      one moment
      hold on a minute
      brb
      sorry, I was away
      I'm back
      oops
      my bad
      never mind
      no worries
      no thanks
      yes
      no
      lol
      haha that's funny
      wow
      omg really
      bye
      goodbye
      see you later
      talk to you tomorrow
      have a nice day
      have a good weekend
      good night
      take care
      that's all for today, bye
      who are you?
      what's your name
      are you a robot?
      am I talking to a real person or a bot
      are you an AI
      who made you?
      how old are you
      do you ever sleep?
      do you like your job
      do you have feelings?
      what's your favourite colour?
      what's your favorite food
      do you like <item>?
      tell me a joke
      know any good jokes?
      say something funny
      tell me about yourself
      can you sing
      lovely weather today
      it's raining again here
      it's freezing outside
      what's the weather like?
      I'm so tired today
      I'm bored
      long day at work
      ugh, Mondays
      finally Friday!
      it's my birthday today
      happy new year
      merry christmas
      I love this shop
      I love shopping here
      you're pretty smart
      you're funny
      you are useless
      just browsing, thanks
      I'm just looking around
      I'm fine, and you?
      is anyone there?
      are you still there
      testing, testing
      did you watch the game last night?
      my cat just jumped on the keyboard
      my kids are driving me crazy
      my wife will love this
      I hate doing the shopping
      I spend way too much money lol
      hard work pays off
      crime doesn't pay
      I finally got paid today
      I need to clear my head
      I have to take out the trash, back soon
      what is the meaning of life
      hope you're well
      morning
      hey hey
      greetings
      hi again
      hello, nice to be here
      how are things?
      how's your week going
      you okay?
      that was fast, thanks
      thanks for everything
      thanks, you're the best
      brilliant, ta
      love it
      fair enough
      oh well
      good to know
      interesting
      no problem
      you're welcome
      sorry about that
      excuse my typing
      catch you later
      gotta go
      I'm off to bed
      it's been a crazy week
      I'm in a great mood today
      feeling a bit down today
      can't wait for the weekend
      I'm on holiday next week
      what a beautiful morning
      it's so hot today
      do you ever get tired of this?
      do you have a family
      where are you from?
      are you having a good day
      what do you do for fun?
      what do you think about cats
      who's going to win the league
      you're nicer than the last bot
      my dog says hi
      I'm just killing time
      my wallet is going to hate me
      привет
      приветик
      здравствуйте
      здорово
      добрый день
      доброе утро
      добрый вечер!
      как дела?
      как ты поживаешь
      как настроение
      что нового?
      спасибо
      спасибо большое, выручил
      благодарю за помощь
      спс
      ты молодец
      ты очень помог
      отлично
      супер
      класс
      понятно
      ясно, спасибо
      ладно
      хорошо
      ага
      угу
      да
      нет, спасибо
      ахаха
      смешно
      ого
      минутку
      секунду, я подумаю
      извини, отвлекся
      пока
      до свидания
      до завтра
      всего доброго
      хорошего дня
      спокойной ночи
      ты кто?
      как тебя зовут
      ты бот или человек?
      ты живой?
      кто тебя создал
      расскажи анекдот
      расскажи о себе
      пошути
      какой у тебя любимый фильм?
      ты любишь <товар>?
      какая сегодня погода
      ну и холод сегодня
      опять дождь идет
      я так устал сегодня
      мне скучно
      у меня сегодня день рождения
      с новым годом
      я просто смотрю
      люблю ваш магазин
      есть тут кто?
      рад познакомиться
      хай
      доброй ночи
      всем привет
      рад тебя видеть
      как сам?
      как твой день
      чем занимаешься?
      ты не устаешь?
      ты откуда
      огромное спасибо
      спасибо, ты лучший
      ты умница
      вот это да
      ничего себе
      прикольно
      бывает
      не за что
      извините
      удачи
      увидимся
      мне пора бежать
      хороших выходных
      наконец-то пятница
      настроение отличное
      тяжелый был день
      сегодня так жарко
      у меня кот на клавиатуре спит

  chooseStore:
    description: Go to or switch to a particular store
    step: Opening the store
    effects: [storeOpen]
    tools:
      - choose|select|switch|open|pick|set|change|enter|use|visit ... <store>
      - go|navigate to? the|a? <store>
      - <store> select|choose|switch|open|picker|selector
    examples: |
      switch to <shopname>
      go to <shopname>
      open <shopname>
      take me to <shopname>
      <shopname>
      <shopname> please
      let's shop at <shopname>
      I want to shop at <shopname> today
      I'd like to order from <shopname>
      can we use <shopname> instead?
      let's try <shopname>
      let's do <shopname> this time
      change to <shopname>
      I'd rather buy from <shopname>
      I prefer <shopname>
      back to <shopname>
      head over to <shopname>
      pick <shopname> as my store
      set my store to <shopname>
      make <shopname> my default <store>
      use the <shopname> on Main Street
      the <shopname> near my office
      not this store, the <shopname> one
      open the <shopname> store
      go to the <brand> store
      visit the official <brand> shop
      enter the <shopname> storefront
      move me over to <shopname>
      shop from <shopname>
      could you switch me to the downtown <store>?
      switch stores
      change store
      change my <store>
      I want a different <store>
      let's try another <store>
      choose another <store>
      pick the nearest <store>
      select the <store> closest to me
      use the <store> on Oak Avenue
      the <store> on 5th street please
      go to the Brooklyn <store>
      switch to the airport <store>
      I want the Manchester <store>
      set the location to Chicago
      change my pickup store to Riverside
      I'm shopping at the north side <store> today
      let's go to the pet store
      open the hardware store
      take me to the electronics shop
      go to the pharmacy instead
      switch over to the bakery
      swap to the other <store>
      wrong store, I meant the one in the mall
      I'm in the wrong <store>
      go back to the previous store
      use my usual <store>
      my local <store> please
      can I shop from your city centre <store>?
      I moved, so use the Denver <store> from now on
      switch to the UK store
      take me to your US shop
      I'd like to buy from the farmers market
      order from Luigi's instead
      let's shop at Miller's
      switch to Sunny Farms
      go to Joe's Hardware
      open Bella's Flower Shop
      let's check out the <shopname> store
      browse the outlet store instead
      shop at <shopname>
      I wanna use <shopname>
      I usually shop at <shopname>, go there
      can I switch to <shopname>?
      can you open <shopname> for me
      open up <shopname>
      pull up <shopname>
      let's go to <shopname> for this
      do my shopping at <shopname>
      get my groceries from <shopname> this week
      forget this shop, try <shopname>
      how about <shopname> instead
      make it the <shopname> in <town>
      use the <town> <store>
      switch to the one in <town>
      change my branch to <town>
      set <town> as my home store
      I'm in <town> now, change the <store>
      I'd prefer the <town> location
      select the <town> warehouse
      put me in the <town> shop
      the <town> branch is closer, use that
      I want to order from the other seller
      go to that seller's shop
      take me to the butcher's
      let's visit the wine shop
      open the sports store
      I'd like to shop somewhere else
      is there a closer store I can switch to?
      перейди в <магазин>
      открой <магазин>
      давай в <магазин>
      переключись на <магазин>
      переключи на магазин <магазин>
      хочу в <магазин>
      выбери <магазин>
      зайди в <магазин>
      пойдем в <магазин>
      <магазин>
      давай лучше <магазин>
      смени магазин на <магазин>
      открой магазин <магазин>
      хочу закупиться в Ленте
      буду заказывать из Пятерочки
      давай закажем из Ашана
      хочу покупать во ВкусВилле
      смени магазин
      поменяй магазин
      хочу другой магазин
      давай в другом магазине посмотрим
      выбери ближайший магазин
      выбери магазин на Ленина
      мне нужен филиал на Тверской
      переключи на филиал в центре
      поставь магазин возле дома
      магазин у метро, пожалуйста
      выбери точку в Казани
      перейди в зоомагазин
      открой книжный магазин
      зайдем в аптеку на углу
      перейди в магазин электроники
      вернись в прошлый магазин
      не тот магазин, нужен другой
      выбери другого продавца
      можно сменить магазин на тот, что на Садовой?
      давай попробуем <магазин>
      а теперь в <магазин>
      меняем на <магазин>
      поставь <магазин>
      хочу заказать из другого магазина
      закажем лучше из Перекрестка
      сделай моим магазином тот, что на Мира
      переключи меня на московский филиал
      выбираю магазин в торговом центре
      мне удобнее аптека на Гагарина
      открой цветочный магазин
      перейди в магазин этого продавца
      давай в строительный магазин

  navigate:
    description: Open a page of the site
    step: Opening the page
    direct: true
    effects: [pageOpened]
    tools:
      - navigate|goto|go|visit|redirect|navigation
      - open|show|load a|an|the? _? page|url|section|link|tab|route
    examples: |
      go to the <page> page
      open the <page> page
      take me to <page>
      go to <page>
      open <page>
      show me the <page> page
      <page> page
      navigate to <page>
      bring up the <page> <section>
      can you open the <page> <section>?
      I want to see the <page> page
      where is the <page> page?
      jump to the <page> tab
      head to the <page> section
      pull up my <page>
      get me to the <page> screen
      go home
      back to the home page
      return to the main page
      take me back to the start
      main menu
      go back
      back to the front page
      open my cart
      show my <cart>
      go to my <cart>
      take me to the <cart>
      view cart
      let me see my <cart>
      cart page please
      I'd like to look at my basket
      open my account
      my account settings
      show my profile
      show me my orders
      open my past orders
      let me see my order history
      show my wishlist
      go to my saved items
      open the electronics <section>
      go to the women's <section>
      take me to the dairy aisle
      go to the kids department
      open the garden category
      head to men's shoes
      go to the <item> section
      take me to the clearance section
      open the weekly offers
      go to today's deals
      let me check out the sale section
      check out the <page> page
      open the terms and conditions
      show the shipping information page
      take me to your return policy
      open the size guide
      go to the store locator page
      I need the sign in page
      take me to the registration form
      open the help centre
      link me to the careers page
      send me to the contact form
      open the payment methods page
      go to the order tracking page
      visit the blog
      switch to the reviews tab
      go to <department>
      take me to <department>
      open <department>
      open the <department> <section>
      head over to the <department> department
      navigate to <department>
      bring me to the <department> aisle
      show me the <department> section
      can we go to the <department> category?
      jump to <department>
      I'd like to visit the <department> page
      I want the <page> page
      I need the <page> section
      get me to <page>
      bring up <page>
      load the <page> page
      pull up the <page> page
      where do I find the <page> <section>?
      can I see the <page> page
      show the <page>
      back to <page>
      let's go to <page>
      homepage please
      my orders
      my account
      cart
      open the customer care page
      show me your delivery policy page
      go back to where I was
      take me to my address book
      open my saved lists
      view my purchase history
      перейди на главную
      на главную
      вернись на главную страницу
      открой главную
      домой
      вернись назад
      открой корзину
      покажи корзину
      перейди в корзину
      покажи мою корзину
      хочу посмотреть корзину
      открой мой профиль
      зайди в личный кабинет
      открой настройки
      перейди в настройки аккаунта
      открой мои заказы
      покажи историю заказов
      открой избранное
      перейди в каталог
      открой каталог
      открой раздел акций
      перейди в раздел электроники
      зайди в раздел женской одежды
      открой категорию молочные продукты
      отведи меня в отдел игрушек
      хочу в раздел новинок
      открой страницу контактов
      покажи страницу о компании
      открой страницу доставки и оплаты
      перейди на страницу с условиями возврата
      где страница помощи?
      открой страницу входа
      перекинь на распродажу
      открой вкладку с отзывами
      можно открыть таблицу размеров?
      в главное меню
      открой раздел <отдел>
      перейди в <отдел>
      зайди в категорию <отдел>
      покажи раздел <отдел>
      хочу в отдел <отдел>
      давай в раздел <отдел>
      отправь меня на главную
      верни меня в каталог
      мои заказы
      личный кабинет
      корзина
      покажи мое избранное
      покажи страницу с акциями
      открой раздел помощи
      открой список моих адресов
      мне нужна страница с вакансиями

  search:
    description: Look for items or ask what is available
    step: Searching the catalogue
    preconditions: [storeOpen, requestParsed]
    effects: [catalogSearched]
    tools:
      - match: |
          search|find|lookup|query|browse, look up|for, list|get all? products|catalog|catalogue
        except: search|find|lookup|query|browse ... orders|order|stores|locations|faq|help|docs|history|reviews|customer|user $
    examples: |
      find <item>
      find me some <item>
      find a <colour> <item>
      search for <item>
      search <brand> <item>
      look for <trait> <item>
      look up <item>
      I'm looking for <item>
      looking for a <trait> <item>
      I am looking for a <colour> <item> for my sister
      I'm after a new <item>
      I'm in the market for a <item>
      I'm trying to find <item>
      help me find a <item>
      can you find me a good <item>?
      could you search for <trait> <item>
      do you have <item>?
      do you have any <trait> <item>
      do you sell <item>?
      do you guys carry <brand>?
      do you stock <item>
      got any <item>?
      have you got <item> in stock
      any <item>?
      any good <item> available?
      is there any <item>
      are there any <trait> <item> here?
      is <item> available?
      is the <brand> <item> in stock?
      what <item> do you have?
      what kind of <item> do you sell
      which <item> are available
      what brands of <item> do you carry?
      what do you have for a sore throat?
      what have you got for breakfast
      what do you sell?
      what's available today
      what's new this week?
      what's on sale?
      any deals on <item>?
      show me <item>
      show me some <trait> <item>
      show me <colour> <item>
      show me your <item>
      show <brand> <item>
      show me what you have in <item>
      let me see your range of <item>
      I want to see <item>
      I'd like to browse <item>
      list all <item>
      I need a <item>
      I need a new <item>
      need <item>
      need something for a headache
      I need something to wear to a wedding
      I need a gift for my dad
      gift ideas for a 7 year old
      something sweet for dessert
      something warm for winter
      anything for dry skin?
      recommend a <item>
      can you recommend a decent <item> for travel?
      suggest a good thriller
      what's a good <item> for beginners?
      best <item> for students
      where can I find <item>?
      where are the <item>
      <item>
      <item>?
      <trait> <item>
      <brand> <item>
      <colour> <item>
      cheap <item>
      <item> for kids
      men's <item> size 10
      <item> under <price>
      find a <item> under <price>
      how much is <item>?
      how much do your <item> cost
      books by Agatha Christie
      ingredients for lasagna
      spare parts for a 2015 Corolla
      see if they have <item>
      check if you have <item>
      check whether there's <item> in stock
      I want to check out your <item>
      let me check out some <item>
      check out what <item> you have
      I ran out of <item>, what do you have?
      my <item> broke, show me new ones
      something to remove stains from a carpet
      I need a product that removes rust
      what gets rid of ants?
      anything to get rid of mould
      find a tool to take out old screws
      clear <item>
      clear plastic containers
      empty glass jars
      drop earrings
      take out containers
      pay as you go phones
      do you have a book called Pay It Forward
      find something similar to this
      do u have <item>
      do u sell <item>
      u got <item>?
      do y'all have <item>
      would you happen to have <item>?
      I was wondering if you sell <item>
      I wonder whether you have any <item>
      can I get <item> here or don't you sell it?
      where do you have the <item>
      pull up <item>
      bring up some <item>
      pull up all the <trait> <item>
      I want a <item>
      I want a nice <colour> <item>
      I want something cosy for the sofa
      I'd love a new <item>, any ideas?
      I could use a <item>
      thinking about getting a <item>
      I'm shopping for a <item>
      on the hunt for <item>
      searching for <item> that fits a small kitchen
      hi, I'm looking for <item> for my son
      I need <item> for a camping trip
      what are my options for <item>?
      what types of <item> are there
      what <trait> snacks do you have
      what can I get for a housewarming?
      what would you suggest for a picnic
      what's popular in <department>?
      which <item> do you recommend
      show me <item> for women
      show me <item> that work with an iphone
      show me something for the garden
      can you show me <item>?
      can I see some <item>?
      let's see some <item>
      browse <item>
      anything from <brand>?
      anything with mango in it
      have any <item> left?
      is there a <trait> version of <item>?
      what's the price of <item>?
      find me the cheapest <item>
      search: <item>
      new search, <item>
      now find <item>
      найди <товар>
      найди мне <товар>
      найдите <товар> <brand>
      поищи <товар>
      поиск <товар>
      ищу <товар>
      ищу <товар> для ребенка
      я ищу недорогой <товар>
      помоги найти <товар>
      можешь найти <товар>?
      есть <товар>?
      есть ли у вас <товар>
      у вас есть <товар>?
      <товар> есть в наличии?
      а <товар> у вас продается?
      вы продаете <товар>?
      какие есть <товар>
      какой у вас есть <товар>?
      что есть из <товара>?
      что у вас есть к чаю
      что есть из выпечки?
      что вы продаете
      что сегодня по акции?
      покажи <товар>
      покажите мне <цвет> кроссовки
      покажи какие бывают <товар>
      хочу посмотреть <товар>
      мне нужен <товар>
      нужны <товар> на зиму
      нужна новая сковородка
      нужно что-нибудь от кашля
      что-нибудь сладкое
      нужен подарок маме
      что подарить коллеге?
      посоветуй <товар>
      подбери <товар> для дачи
      порекомендуйте хороший <товар>
      где найти <товар>?
      сколько стоит <товар>?
      почем <товар>
      <товар>
      <товар> <brand>
      найди <товар> до 5000 рублей
      интересуют <товар>
      посмотри, есть ли <товар>
      чем удалить пятно с дивана?
      нужно средство, чтобы убрать накипь
      средство для удаления ржавчины
      книги Пелевина
      безлактозное молоко
      мне бы <товар>
      хочу <товар>
      хочу что-нибудь на ужин
      хочу новый <товар>, что есть?
      присматриваю <товар>
      подскажите, есть ли <товар>
      скажите, у вас бывает <товар>?
      не подскажете, где <товар>?
      найдется <товар>?
      а <товар> есть?
      имеется <товар>?
      покажи мне <товар> для дома
      покажи женские <товар>
      покажи детские <товар>
      покажите <товар> <brand>
      покажи что-нибудь для бега
      покажи ассортимент <товара>
      какие <товар> у вас в наличии
      что можете предложить из <товара>?
      что посоветуешь на завтрак
      мне нужно что-то для уборки
      нужен <товар> в подарок
      есть что-нибудь от головной боли?
      разыщи <товар>

  filter:
    description: Narrow or sort the results
    step: Narrowing the results
    preconditions: [catalogSearched]
    effects: [catalogFiltered]
    tools:
      - filter|filters|sort|narrow|refine|facet
      - apply|set|add|clear|reset|remove|update ... filter|filters|sort|sorting|range
    examples: |
      only <colour> ones
      only the <trait> ones
      only <brand>
      <brand> only
      <trait> only please
      just the <colour> ones
      just <brand> please
      show only <trait> options
      only show <item> under <price>
      only show me what's in stock
      in stock only
      only items on sale
      just the ones with free shipping
      only those with next day delivery
      only size M
      size 9 only
      in size large
      in <colour>
      do these come in <colour>?
      any of those in <colour>?
      which of these are <trait>?
      show me the <colour> ones
      I only want <trait> ones
      I'm only interested in <brand>
      under <price>
      under $25
      up to $80
      £10 to £30
      below <price> please
      less than <price>
      nothing over <price>
      no more than <price>
      max <price>
      keep it under <price>
      my budget is <price>
      between 20 and 60 dollars
      price range 100 to 300
      set the maximum price to <price>
      cheaper ones
      anything cheaper?
      too expensive, show cheaper ones
      something less pricey
      4 stars and up
      rated at least 4.5
      only well reviewed ones
      at least 16gb of ram
      ones with a bigger screen than 15 inches
      it has to be <trait>
      must be <trait> and <colour>
      make it <trait> only
      filter by <brand>
      filter by price
      filter to <colour>
      filter out the <trait> ones
      can you filter these by size?
      apply the <trait> filter
      add a filter for <brand>
      narrow it down to <brand>
      narrow these to <trait>
      limit the results to <colour>
      restrict to women's
      refine by material
      exclude <brand>
      no <brand>
      not the <colour> ones
      without nuts
      nothing with dairy in it
      hide sold out items
      hide anything over <price>
      leave out the <trait> stuff
      I don't want to see <colour> ones
      remove the out of stock ones from the results
      remove anything above <price>
      get rid of the expensive ones
      take the <brand> ones out of the list
      drop everything under three stars
      remove the price filter
      remove the <brand> filter
      clear all filters
      reset the filters
      delete the colour filter
      take off the size filter
      turn off the filter
      sort by price
      sort by rating
      sort them from low to high
      sort these by newest
      order by popularity
      order them by price, highest first
      cheapest first
      best rated first
      show the newest first
      put the cheapest at the top
      arrange by discount
      price high to low
      rank them by reviews
      keep only the <colour> ones
      keep just the ones with good reviews
      only ones that ship today
      only from local sellers
      show just the <trait> ones
      I just want to see <brand>
      can you show only the <colour> ones?
      just what's available for pickup
      from those, only <trait>
      out of these, which are under <price>?
      same but in <colour>
      same thing but cheaper
      those are too small, only large ones
      too many results, narrow it to <brand>
      cap it at <price>
      set a price limit of <price>
      up to <price>
      over <price> only
      in the 50 to 100 range
      don't show me anything over <price>
      don't show <brand>
      skip the <trait> ones
      lose the ones with no photos
      cut out anything that isn't <trait>
      remove everything that is not <trait>
      remove the ones with bad ratings
      filter for size 40
      top rated at the top
      most popular first
      lowest price first
      biggest discounts on top
      list them alphabetically
      reorder these by delivery time
      show them from cheapest to most expensive
      только <цвет>
      покажи только <цвет>
      оставь только <brand>
      только <brand>
      только в наличии
      только со скидкой
      только с бесплатной доставкой
      оставь те, что с доставкой завтра
      только 42 размер
      размер M
      а в черном цвете?
      а из них какие без сахара?
      нужны только кожаные
      без глютена
      без лактозы, пожалуйста
      до 1000 рублей
      не дороже 3000
      дешевле пятисот рублей
      от 2000 до 5000
      в пределах десяти тысяч
      бюджет до 20 тысяч
      подешевле
      а есть подешевле?
      слишком дорого, покажи дешевле
      с рейтингом выше 4
      рейтинг от четырех звезд
      отфильтруй по цене
      отфильтруй по бренду <brand>
      поставь фильтр по размеру
      сузь выбор до хлопковых
      исключи <brand>
      кроме <brand>
      скрой то, чего нет в наличии
      убери дорогие из выдачи
      убери из результатов китайские
      убери фильтр по цене
      сбрось фильтры
      очисти все фильтры
      удали фильтр по цвету
      отсортируй по цене
      сортировка по рейтингу
      сначала дешевые
      сначала новинки
      по возрастанию цены
      упорядочи по популярности
      покажи те, что дешевле 2000
      оставь те, у которых есть отзывы
      оставь модели с большим экраном
      убери все, что дороже тысячи
      убери те, которых нет в наличии
      не показывай <brand>
      мне только <цвет>
      из них только новинки
      можно только отечественные?
      то же самое, но дешевле
      ограничь цену пятью тысячами
      цена до 700
      выведи сначала дорогие
      сначала с высоким рейтингом
      самые популярные наверх
      от дешевых к дорогим
      расположи по убыванию цены

  select:
    description: Open or pick one item from the results
    step: Opening the item
    preconditions: [catalogSearched]
    effects: [itemSelected]
    tools:
      - select|pick|choose|open|view|click a|an|the|one? <tool_noun>
      - select|pick|choose|open a|an|the|one? search? result|variant|option
      - get|show|view? the? <tool_noun> details|detail|info|page
      - <tool_noun> select|open
      - select|pick $
    examples: |
      the <ordinal> one
      <ordinal> one please
      open the <ordinal> one
      open the <ordinal> result
      show me the <ordinal> one
      select the <ordinal> item
      pick the <ordinal> option
      choose the <ordinal> <item>
      click on the <ordinal> listing
      let me see the <ordinal> one
      let's look at the <ordinal> product
      let's go with the <ordinal> one
      I like the <ordinal> one, open it
      view the <ordinal> <item>
      tell me more about the <ordinal> one
      details on the <ordinal> one
      more info on the <brand> one
      number 3
      number two please
      option 2
      open item 4
      show me number five
      #2
      that one
      this one
      yes, that one
      open it
      open that one
      click it
      the <colour> one
      the <brand> one
      the one on the left
      the one in the middle
      the one at the top of the list
      the one for <price>
      the one with the best reviews
      the cheapest one
      open the cheapest one
      pick the bigger one
      select the <colour> <item>
      choose the <brand>
      I'll go with the <colour> one
      I choose the <trait> one
      I pick the <brand> <item>
      open the <brand> <item>
      open up that <colour> <item>
      show me that <item> in detail
      show details for the <item>
      show me the specs of this one
      can I see the details of that <item>?
      can I get a closer look at the <colour> one?
      I want to look at that <brand> <item>
      I'm interested in the <ordinal> one
      that <colour> one looks nice, show me
      tell me more about this <item>
      what are the details on that one?
      pull up the <ordinal> <item>
      expand the <ordinal> result
      go to the product page for that <item>
      take me to the <ordinal> result
      zoom in on the <colour> one
      tap the <ordinal> one
      read me the description of that one
      check out this <item>
      check out the <ordinal> one
      let me check out that <colour> <item>
      I want to check out the <brand> one
      let's check out that <item>
      check it out
      go with the <ordinal>
      the <ordinal>
      the <ordinal> <item>
      lemme see the <ordinal> <item>
      what about the <ordinal> one?
      how about that <colour> one
      that one looks good
      the <trait> one looks interesting
      I like the look of the <colour> <item>
      let me have a look at that one
      take a look at the <ordinal> one
      more about the <brand> <item> please
      I want to know more about that <item>
      give me the full details of the <ordinal>
      open the one with the stripes
      open the listing for the <item>
      click the <brand> <item>
      view item 3
      show me the one you just mentioned
      the one at the bottom
      pick that one
      select it
      select the <item> from the list
      открой <порядок>
      <порядок>
      <порядок> вариант
      покажи <порядок> товар
      выбери <порядок>
      выбираю <порядок> вариант
      давай <порядок>
      давай посмотрим <порядок>
      открой <порядок> из списка
      нажми на <порядок> результат
      расскажи подробнее про <порядок>
      подробнее о втором
      покажи подробнее вот этот
      номер три
      открой номер 2
      вариант 4
      вот этот
      вот эту
      этот, да
      открой его
      тот, что слева
      тот, который за 1500
      тот синий
      открой ту красную куртку
      открой самый дешевый
      выбери тот, что от <brand>
      открой карточку товара
      открой карточку <brand>
      покажи характеристики этого
      хочу глянуть на этот <товар> поближе
      мне нравится <порядок>, открой
      остановлюсь на третьем
      глянь вот этот <товар>
      можно подробнее про этот <товар>?
      покажи вон тот поподробнее
      покажи поближе <порядок>
      открой вон те <товар>
      открой-ка <порядок>
      кликни на <порядок>
      посмотрим на тот, что сверху
      хочу посмотреть <порядок> товар
      интересует <порядок> вариант
      выбираю черный
      тот, что в клетку
      расскажи про этот подробнее
      открой описание последнего

  addToCart:
    description: Buy something or put it in the cart
    step: Adding to the cart
    writes: true
    preconditions: [storeOpen, catalogSearched, requestParsed]
    effects: [inCart]
    tools:
      - match: |
          add|put|buy|order|place ... <cart>, <cart> <tool_noun>? add|put|insert, add|buy|order a|an|the? <tool_noun>, add $
        except: <other_list>, compare|comparison
    examples: |
      add <item>
      add <item> to my <cart>
      add the <item> to the <cart>
      add <amount> <item>
      add <amount> <item> to cart
      add it
      add it to my <cart>
      add this to the bag
      add that one
      add the <ordinal> one
      add the <ordinal> one to my <cart>
      add the <colour> one in size M
      add both
      add all of them
      add another one
      add two more
      add <item> and <item>
      also add some <item>
      can you add <item>?
      could you put the <item> in my <cart>
      please add the cheapest <item>
      put <item> in my <cart>
      put it in the <cart>
      put <amount> <item> in there
      put me down for two
      place the <item> in my <cart>
      throw in some <item>
      throw the <item> in the <cart>
      toss in <amount> <item> too
      chuck a <item> in
      pop that in my <cart>
      stick the <item> in the trolley
      drop it in my <cart>
      drop <amount> <item> into the <cart>
      into the cart it goes
      <item> to cart
      cart it
      bag it
      buy <item>
      buy <amount> <item>
      buy this
      buy the <ordinal> one
      buy me some <item>
      I want to buy <item>
      I'd like to buy the <colour> <item>
      I wanna buy this one
      I'd like to purchase this <item>
      purchase <amount> <item>
      order <amount> <item>
      order me a <item>
      I want to order <item>
      I'd like to order a large pizza
      reorder my usual <item>
      I'll take it
      I'll take two
      I'll take <amount> <item>
      I'll take the <colour> one in a medium
      I'll have <amount> <item>
      I'll get the <item>
      I'll buy it
      we'll take both
      get me <amount> <item>
      get <item> as well
      let's get the <item>
      grab <amount> <item>
      grab me a <item>
      give me <amount> <item>
      gimme three of those
      can I get <amount> <item>?
      can I have two of these
      I want <amount> <item>
      I need <amount> <item>
      I'd like <amount> <item> please
      <amount> <item> please
      <amount> <item>
      2x <item>
      one more <item>
      another <item> please
      and <amount> <item> too
      I want this one, add it
      sold, I'm getting it
      yes, add that
      don't forget the <item>
      don't forget to add <item>
      include <item> in my order
      add <item> to my order
      we're out of <item>, add some
      find <item> and add it to the cart
      add <item> but don't check out yet
      don't pay yet, add <item> first
      before I pay, add <item>
      put the <item> back in my <cart>
      two of those please
      three of the <colour> ones
      one of each
      a couple of the small ones please
      I'll have one of those
      I'd like two of the <ordinal> one
      I'll go for <amount> <item>
      I'm buying the <item>
      I'm gonna get the <colour> one
      let me get <amount> <item>
      let's add <item>
      let's buy the <item>
      go ahead and add it
      yes please, put it in
      stick it in
      pick up <amount> <item> for me
      send me <amount> <item>
      I need to buy <item>
      need to order more <item>
      can I buy this?
      can I order <amount> <item>
      could I get that in a size 8, add it
      that's perfect, I'll take one
      looks great, into the basket
      add to cart
      add to basket, size L
      add 3
      same again
      top up my order with <item>
      добавь <товар>
      добавь <товар> в корзину
      добавьте <сколько> <товара>
      добавить в корзину
      добавь это
      добавь <порядок> в корзину
      добавь еще один
      добавь еще <товар>
      добавь <товар> и <товар>
      можешь добавить <товар>?
      положи <товар> в корзину
      положи <сколько> <товара>
      положите его в корзину
      клади в корзину
      закинь <товар>
      кинь в корзину <товар>
      докинь <сколько> <товара>
      в корзину
      <товар> в корзину
      это тоже в корзину
      купи <товар>
      купи <сколько> <товара>
      хочу купить <товар>
      хочу купить этот
      куплю две штуки
      покупаю
      беру
      беру <порядок>
      беру этот <товар>
      берем оба
      возьму <сколько> <товара>
      возьми еще <товар>
      давай возьмем <товар>
      закажи <товар>
      хочу заказать <товар>
      мне <сколько> <товара>
      дайте <сколько> <товара>
      нужно <сколько> <товара>
      <сколько> <товара>, пожалуйста
      и еще <сколько> <товара>
      не забудь <товар>
      добавь к заказу <товар>
      пока не оформляй, добавь <товар>
      мне два таких
      мне одну большую, пожалуйста
      давай две штуки
      давай этот в корзину
      давай добавим <товар>
      вот это беру
      возьму этот
      возьму, пожалуй, <товар>
      <товар> тоже добавь
      <товар> положи
      еще одну такую же
      брось в корзину <товар>
      отправь в корзину
      надо купить <товар>
      закажу <сколько> <товара>
      добавь три штуки, размер L

  removeFromCart:
    description: Take something out of the cart
    step: Taking it out of the cart
    guarded: true
    conflicts: [addToCart, checkout]
    preconditions: [storeOpen]
    effects: { inCart: false }
    words:
      # These name the cart, so the item may be anything.
      - match: |
          <remove> ... from|form|in <mycart>
          <discard> ... from <mycart>
          cut|trash ... from <mycart>
          take|get|pull|kick|throw|move|knock|cross|strike ... out|off of|from? <mycart>
          take|clear|wipe ... from <mycart>
          <empty> <det>+? <cart> out|completely|now|please|pls|thanks|again|entirely|contents|items? for? me? please? $
          <empty> everything|all ... in|of <mycart>
          <remove> <det>+? <cart> contents|items? please? $
          <mycart> emptied|cleared
          i want|need <det> _ _? _? out|off|gone of|from? <mycart>
          <det> _ _? _? removed|deleted|taken from|out of? <mycart>
          <remove> <det>? <item> please? $
          dont want|need ... in <mycart>
          i dont want|need ... in <mycart>
          <убери> ... <из_корзины>
          исключи|исключите|исключить|достань|отмени ... <из_корзины>
          <из_корзины> <убери>
          <очисти> мне? всю|мою|полностью+? <cart>
          <убери> всю|мою+? корзину
          корзину полностью? <очисти>
        except: |
          coupon|promo|discount|voucher|code|fee|address|промокод*|купон*|скидк*
          <in_general>
      - match: |
          remove|delete|rmove|remvoe|reomve|romove|delte|removing _
          <remove> <det>
          <remove> it|them|everything|one
          <remove> <item>
          <discard> the|my|both|those|these _ _? _? _? please|pls|thanks|too? $
          <discard> that|this <item>
          take|pull|leave <det> _ _? _? _? back? out|off please|pls|thanks|now|too|again? for? me? $
          take|pull it|them|that|those|this|these|everything|one back? out|off please|pls|thanks|now|too? $
          take <item> out|off please? $
          put the|that|those|it|them ... back on? the? shelf? please? $
          <det> _ _? _? removed|deleted please? $
          i? dont want|need <det> ... anymore
          i? dont want|need <det> ... any more|longer
          i? do not want|need <det> ... anymore
          i? do not want|need <det> ... any more|longer
          i no longer want|need <det> _
          <убери> _
          <убери> $
          <товар> ... <убери> пожалуйста? $
          _ _? <убери> пожалуйста? $
          _ _? <из_корзины> <убери>
          _ _? <убери> <из_корзины>
          отмени|отмените <товар>
        except: |
          <not_goods>
          <in_general>
          from|из !<in_cart>
          from <det>+ !<in_cart>
          in|into|to <det>+? <cart>
          в корзину
          не|нельзя|как|зачем|почему|кто|сам|сама|забыл|забыла|сложно|трудно|чем ... <убери>
          ants|mice|bugs|weeds|fleas|pests|moths|spiders|trash|garbage|rubbish|dog|kids|day|ball|mic|мусор
          take out food|containers|boxes
          drop ... off|by|at|in|into
          cancel <det>+ !<goods> $
    tools:
      - match: |
          remove|delete|clear|empty|drop|take ... <cart>, <cart> <tool_noun>? remove|delete|clear|empty,
          remove|delete a|an|the? <tool_noun> $, remove line item
        except: <other_list>, catalog|catalogue|inventory|database|store|compare|comparison
    examples: |
      remove the <item>
      remove <item> from my <cart>
      delete the <item> from the <cart>
      take the <item> out of my <cart>
      take that out
      get rid of the <item>
      empty my <cart>
      clear the <cart>
      drop the <item>
      ditch the <ordinal> item
      I don't want the <item> anymore
      I no longer need the <item>
      I changed my mind about the <item>
      the <item> can go
      the <item> shouldn't be in my cart
      убери <товар>
      убери <товар> из корзины
      удали <товар> из корзины
      очисти корзину
      выкинь <товар>
      <товар> больше не нужен
      я передумал брать <товар>

  checkout:
    description: Pay and place the order
    step: Paying and placing the order
    guarded: true
    last: true
    preconditions: [inCart]
    effects: [checkoutComplete]
    words:
      - match: |
          <pay> <pay_tail>+? $
          proceed|go|continue|head|move|skip on|straight|over? to|with the? checkout|payment|pay|till|register <pay_tail>+? $
          proceed|go|continue|head on|straight? to|with the? check out <pay_tail>+? $
          take|bring|send me to the? checkout|payment|till <pay_tail>+? $
          take me to check out $
          start|begin|do|run|complete|finish|process|make|submit|confirm|finalize|finalise the|my? checkout|payment <pay_tail>+? $
          place|complete|finish|submit|confirm|finalize|finalise|process|send|placing|completing up|off? <det>+? order|purchase <pay_tail>+? $
          ill|well <pay> now <pay_tail>+? $
          i|we will <pay> now <pay_tail>+? $
          ill place the|my order now $
          checkout time $
          pay the|my bill|total <pay_tail>+? $
          place an order now|please? $
          put|send|push <det> order through|in <pay_tail>+? $
          put through|in <det> order <pay_tail>+? $
          proceed|ahead with <det> order|purchase <pay_tail>+? $
          with the|my order|purchase|payment|checkout $
          check me|us out <pay_tail>+? $
          ring me|it|this|everything|them up <pay_tail>+? $
          charge it? to? my|the ... <method> <pay_tail>+? $
          buy|order|purchase everything|all|whats|what ... in <mycart> <pay_tail>+? $
          <оплати> <к_оплате>+? $
          заказ|покупку|корзину <оплати> <к_оплате>+? $
          подтверди|подтвердите|подтвердить|подтверждаю|заверши|завершите|завершить|завершай|размести|отправь|отправляй мой|этот? заказ|покупку|оплату|оформление <к_оплате>+? заказа? $
          перейди|перейти|перейдем|переходим|переходи|перейдите|приступим|идем? к оплате|оформлению заказа? <к_оплате>+? $
          проведи|провести|проводи оплату|платеж <к_оплате>+? $
          идем|пойдем|пошли? на кассу $
          спиши|списывай|спишите деньги? с моей? карты $
          можно оформлять|оплачивать <к_оплате>+? $
        # These ask or tell how one pays.
        except: |
          can|could|will|would you|u pay|checkout|check out? with|by|in|using|via|as|on|online !my
          can|could|will|would you|u pay online $
          оплачу|заплачу|плачу картой|наличными|карточкой|при
    tools:
      - match: |
          checkout|pay|purchase, check out, place|submit|complete|confirm|finalize|finish|create ... order|purchase,
          go|proceed|navigate to the? checkout|payment, process|make|submit|confirm a|the? payment, buy now, order submit|place|confirm
        except: status|history|options|methods|estimate|preview|summary|branch|bill|invoice $
    examples: |
      checkout
      check out now
      I'm ready to pay
      let's pay
      pay with my card
      place my order
      complete the purchase
      proceed to checkout
      confirm the order
      finish my order
      ring me up
      take my money
      let's wrap this order up
      оформи заказ
      оплатить
      хочу оплатить картой
      переходим к оплате
      подтверждаю заказ
      давай оформлять
      пора на кассу

  paginate:
    description: More results, or the next or previous page
    step: Turning the page
    effects: [pageTurned]
    tools:
      - paginate|pagination|next|previous|prev|scroll
      - get|show|load|fetch|go|view to? the? next|previous|prev|more
      - more results|items|products
    examples: |
      next
      next page
      next page please
      go to the next page
      show the next page of results
      on to the next page
      next 20
      show me the next ten
      next batch
      next set of results
      the following page
      more
      more please
      show more
      show me more
      show me some more <item>
      more results
      more options
      give me more choices
      load more
      load the rest
      see more
      can I see more?
      let me see a few more
      are there more?
      any more?
      is there another page?
      is that all of them?
      what else is there?
      what else have you got
      anything else?
      any others?
      show me others
      show the rest
      show the remaining ones
      keep going
      keep scrolling
      keep them coming
      continue
      continue the list
      go on
      scroll down
      scroll further
      further down
      none of these, show me more
      nothing here I like, next
      not these, what else?
      I've seen these already, move on
      skip ahead a page
      flip the page
      turn the page
      page 2
      page three
      go to page 4
      jump to page 10
      take me to the second page
      last page
      go to the last page of results
      back to the first page
      previous
      previous page
      prev
      go back a page
      one page back
      back to the previous results
      show the earlier results again
      forward one page
      got any more?
      more of these
      more like this
      a few more
      some more options please
      show me what comes next
      what's next?
      what's on the next page
      what's on page 3?
      show page 2
      can we go to page five
      move on to the next lot
      next few
      next ones
      let's see the next ones
      bring up the next batch
      keep em coming
      there must be more
      is there more after this?
      I want to see the others
      go back one page
      back a page
      the page before
      дальше
      далее
      давай дальше
      листай дальше
      пролистай вниз
      следующая
      следующая страница
      на следующую страницу
      открой следующую страницу
      покажи следующие
      следующие десять
      еще
      покажи еще
      давай еще
      еще варианты
      а еще есть?
      есть еще что-нибудь?
      что там еще
      больше результатов
      покажи больше товаров
      загрузи еще
      подгрузи остальные
      покажи остальное
      другие варианты покажи
      это все или есть еще?
      ничего не нравится, дальше
      продолжай
      страница 2
      перейди на третью страницу
      вторая страница
      на последнюю страницу
      предыдущая страница
      на страницу назад
      вернись к предыдущим результатам
      перелистни
      что на следующей странице?
      покажи вторую страницу
      что на третьей странице
      давай следующую
      следующую партию
      можно еще?
      хочу посмотреть еще
      еще десять
      мотай дальше
      крути вниз
      а дальше что?
      верни прошлую страницу

  compare:
    description: Compare items
    step: Comparing the items
    effects: [itemsCompared]
    tools:
      - compare|comparison|diff
      - get|show|view|add ... compare|comparison
    examples: |
      compare these
      compare these two
      compare them
      compare the first two
      compare the <ordinal> and the <ordinal>
      compare the <brand> with the <brand>
      compare <item> and <item>
      compare the prices of these <item>
      compare the specs
      can you compare the top three?
      I'd like a comparison of those <item>
      give me a comparison table
      add this to the comparison
      put them side by side
      show me both side by side
      side by side please
      <brand> vs <brand>
      <item> versus <item>
      <brand> or <brand>?
      first vs third
      the <colour> one or the <colour> one?
      which is better?
      which one is better, the <brand> or the <brand>?
      which of these two is cheaper
      which of the two is lighter?
      which has the longer battery life?
      which one has better reviews
      which is the better value
      which would last longer, this or that?
      which should I get, <item> or <item>?
      which is healthier, <item> or <item>
      what's better for running, these or those?
      what's the difference?
      what's the difference between these two <item>?
      difference between the pro and the basic model
      how do they differ
      how is this one different from the <ordinal>?
      how does it compare to the <brand>?
      how does the <brand> stack up against the <brand>
      is the <brand> better than the <brand>?
      is this one bigger than that one
      is the expensive one worth it over the cheap one?
      is the <ordinal> one any cheaper than the other?
      are these two the same?
      pros and cons of each
      weigh these up for me
      contrast the two
      help me decide between these two
      help me choose between the <brand> and the <brand>
      I can't decide between them
      I'm torn between the <colour> and the <colour>
      what does this one have that the other doesn't?
      which is warmer, this or that
      which one is quieter?
      which of those is more durable
      which is faster, the <brand> or the <brand>
      between these two, which would you pick?
      out of the two, which is best for travel
      which gives more for the money, the big pack or the small
      what sets these apart?
      what makes the <ordinal> one better than the <ordinal>?
      why is this one more expensive than that one?
      any real difference between <item> and <item>?
      how do the two compare on price
      run a comparison of 1 and 3
      show the differences
      line them up against each other
      put the <brand> next to the <brand>
      is <item> cheaper than <item>?
      should I go for the <brand> or the <brand>
      сравни
      сравни их
      сравни эти два
      сравните первый и второй
      сравни <brand> и <brand>
      сравни <товар> по цене
      сравни характеристики
      можешь сравнить эти модели?
      хочу сравнить два варианта
      сделай сравнение
      добавь к сравнению
      покажи их рядом
      что лучше?
      что лучше, <brand> или <brand>?
      какой из них лучше
      какой из двух дешевле?
      который мощнее, первый или третий?
      что выгоднее, большая пачка или две маленьких
      у какого батарея дольше держит?
      в чем разница?
      какая разница между ними
      в чем отличие первого от второго
      чем они отличаются?
      чем этот лучше того
      <brand> или <brand>?
      <товар> или <товар>, что взять?
      плюсы и минусы каждого
      помоги выбрать между этими двумя
      не могу решить, какой из двух
      что надежнее, этот или тот?
      какой из этих двух тише
      что из них качественнее?
      кто лучше по камере
      этот лучше, чем предыдущий?
      почему первый дороже второго?
      сопоставь эти модели
      сравни второй с последним
      покажи различия
      есть разница между <brand> и <brand>?
      что выбрать, <brand> или <brand>

  other:
    description: Anything else, such as a question about delivery, payment, an earlier order or the account
    direct: true
    tools: update|set|save|change|edit|modify|configure
    examples: |
      where is my order?
      track my package
      my order hasn't arrived
      when will my <item> be delivered?
      what's the status of order 48213
      cancel my order from yesterday
      I want to cancel my subscription
      I want to return the <item>
      how do I return something?
      what's your return policy?
      I want a refund
      the <item> arrived broken
      you sent me the wrong size
      I was charged twice
      can I exchange this for a bigger one?
      how long does shipping take?
      how much is delivery
      do you ship to Canada?
      do you deliver on Sundays
      is shipping free over <price>?
      can I pick it up in store?
      change my delivery address
      change the delivery time to 6pm
      leave the parcel at the door
      drop it off with my neighbour
      what are your opening hours?
      when does the <store> close
      where is your store located?
      what's your phone number
      I want to talk to a human
      connect me to customer support
      I'd like to make a complaint
      I need help
      what can you do?
      the site is not working
      I can't log in
      I forgot my password
      reset my password
      update my email
      log me out
      create an account
      delete my account
      remove my saved card
      remove my old address
      delete my review
      clear my search history
      remove me from your mailing list
      unsubscribe from the newsletter
      sign me up for emails
      switch the language to Spanish
      change the currency to euros
      turn on dark mode
      apply the code SAVE10
      I have a coupon
      my promo code doesn't work
      remove the coupon
      do you offer a student discount?
      do you price match
      can you drop the price a bit?
      how many loyalty points do I have?
      check my gift card balance
      can you gift wrap it?
      add a gift message
      add a new card to my account
      send me the invoice
      I need a receipt
      is there a warranty?
      I want to leave a review
      notify me when it's back in stock
      save this for later
      add it to my wishlist
      remove it from my wishlist
      what's in my <cart>?
      how many items are in my cart
      what's my total?
      how much do I have to pay?
      is my cart empty?
      change the quantity to 3
      make the pizza bigger
      change the size to large
      book a table for two
      schedule an installation
      can I pay by card?
      can I pay with <method>?
      do you accept <method>
      what payment methods do you take?
      is it possible to pay in instalments?
      can I pay on delivery
      how do I pay?
      how does checkout work?
      where do I check out?
      is checkout secure?
      do I need an account to check out?
      can I check out as a guest?
      should I check out now or wait
      did my payment go through?
      did you place the order?
      I already paid
      checkout is broken
      the pay button does nothing
      why was my card declined?
      what happens after I place the order?
      if I pay now, when will it arrive?
      if I order today will it come by Friday
      pay only if shipping is free
      I'll pay later
      I'll check out tomorrow
      maybe I'll place the order tonight
      don't check out yet
      do not pay
      don't place the order
      I'm not ready to pay
      I don't want to check out now
      wait, hold off on the payment
      never charge my card without asking
      pay attention to the expiry dates
      don't remove the <item>
      do not delete anything
      don't empty my <cart>
      please don't clear the cart
      no need to take the <item> out
      keep the <item> in my <cart>
      leave the cart as it is
      I didn't ask you to remove that
      don't add the <item>
      don't buy anything yet
      how do I remove an item?
      can I remove things later?
      is it possible to delete items from the <cart>?
      why did you remove the <item>?
      did you delete the <item>
      who emptied my cart?
      should I remove the <item>?
      what happens if I clear my <cart>?
      if it's too expensive, remove the <item>
      would the total drop if I removed the <item>?
      I might take the <item> out later
      is the cover removable?
      my parcel is missing
      my delivery is running late
      the courier never came
      half of my order is missing
      it says delivered but I have nothing
      can I change my order after placing it?
      can I reschedule the delivery
      how do exchanges work?
      how does click and collect work
      how long do refunds take?
      are you open on Sunday?
      are you open over Christmas
      what time do you open
      is there a minimum spend?
      do you charge sales tax
      do you offer assembly?
      do you have a loyalty programme?
      do you have an app
      do you have free returns?
      are you hiring?
      can I get a tax invoice
      how do you use my data?
      I'd like to speak to a manager
      your website keeps crashing
      I got an error message
      I never got the confirmation email
      how do I use a gift card?
      can I split the payment between two cards
      can you pay in cash?
      I'll pay by card when it arrives
      what's the weight limit for parcels
      can you write my essay
      set a reminder for 5pm
      где мой заказ?
      когда привезут заказ
      отследить посылку
      заказ до сих пор не пришел
      отмени вчерашний заказ
      хочу вернуть <товар>
      как оформить возврат?
      оформи возврат
      верните деньги
      товар пришел с браком
      деньги списали дважды
      сколько стоит доставка?
      вы доставляете в Самару?
      есть самовывоз?
      измени адрес доставки
      перенеси доставку на вечер
      до скольки вы работаете?
      какой график работы магазина
      позови оператора
      свяжите с поддержкой
      хочу оставить жалобу
      что ты умеешь?
      не могу войти в аккаунт
      забыл пароль
      поменяй номер телефона
      удали мой аккаунт
      удали привязанную карту
      очисти историю поиска
      отпиши меня от рассылки
      примени промокод
      промокод не работает
      сколько у меня бонусов?
      пришлите чек
      какая гарантия?
      хочу оставить отзыв
      добавь в избранное
      убери из избранного
      что у меня в корзине?
      сколько с меня
      какая итоговая сумма?
      измени количество на два
      сделай пиццу побольше
      можно оплатить картой?
      можно ли оплатить при получении
      какие есть способы оплаты?
      есть рассрочка?
      как оплатить?
      как оформить заказ
      оплата прошла?
      я уже оплатил
      не получается оплатить
      если оформлю сегодня, когда привезут?
      оплачу позже
      завтра оформлю заказ
      не оформляй пока
      не надо оплачивать
      я пока не готов платить
      подожди с оплатой
      не удаляй <товар>
      не убирай <товар> из корзины
      не очищай корзину
      ничего не удаляй
      оставь <товар> в корзине
      не добавляй <товар>
      как удалить товар из корзины?
      можно ли потом убрать товар?
      зачем ты удалил <товар>?
      если будет дорого, убери <товар>
      может, убрать <товар>?
      курьер так и не приехал
      доставка задерживается
      в заказе не хватает товара
      привезли не тот размер
      можно обменять товар?
      сколько дней идет возврат денег?
      вы работаете в праздники?
      где находится пункт выдачи
      какая минимальная сумма заказа?
      есть ли бесплатная доставка?
      у вас есть приложение?
      как работает бонусная программа
      не приходит код подтверждения
      сайт зависает
      соедините с менеджером
      нужен счет для юрлица
      принимаете карты мир?
      а наличными можно?

  readState:
    description: Reads what the site holds, such as a cart or bookings
    step: Reading from the site
    tool_only: true
    preconditions: [storeOpen]
    effects: [listRead]
    tools: get|list|read|view|show|fetch|check|status|history|track
