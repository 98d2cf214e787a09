import { setOf, stemOf } from '../words/text.ts';

/** Verbs that ask for the same act, under the first of them. */
const VERBS = `
  delete remove erase drop discard destroy wipe purge clear empty trash rid удали убери убрать сотри стереть очисти выкинь
  cancel abort revoke terminate unsubscribe отмени отменяй аннулируй
  pay checkout charge оплати заплати оплата оформи
  buy purchase купи
  send email mail message tell отправь пошли напиши
  transfer wire переведи перевести
  add put append insert attach include добавь положи
  create new make start schedule создай сделай заведи
  book reserve schedule забронируй запиши запланируй
  set change update edit modify adjust switch configure make turn измени поменяй смени установи поставь обнови сделай
  search find lookup look query seek найди найти ищу поищи поиск
  get show list view read display see check fetch покажи показать посмотри проверь
  open go navigate goto visit открой открыть перейди перейти
  choose select pick выбери выбрать
  play listen включи играй
  stop pause halt останови пауза
  close shut закрой закрыть
  reset restore сбрось сбросить
  filter narrow отфильтруй фильтр
  sort rank arrange отсортируй сортировка
  compare versus vs difference сравни
  translate переведи перевод
  share поделись
  rename переименуй`;

/** Words that speak of a property or thing, under its name. */
const TOPICS = `
  size big bigger biggest large larger small smaller medium huge tiny xl enlarge shrink resize размер больше меньше побольше поменьше большой маленький средний увеличь уменьши
  quantity amount count many fewer double twice количество штук
  price cost cheap cheaper cheapest expensive budget цена стоит стоимость дешевле дороже
  color colour red blue green black white yellow pink purple grey gray цвет красный синий зеленый черный белый
  volume loud louder quiet quieter mute sound громкость громче тише звук
  brightness bright brighter dim dimmer darker яркость ярче темнее
  temperature thermostat warm warmer cold colder cooler hot hotter heat degrees температура теплее холоднее градусов
  speed fast faster slow slower скорость быстрее медленнее
  light lamp свет лампа
  theme dark mode тема
  weather forecast rain snow sunny umbrella погода дождь прогноз
  time clock hour earlier later время
  date day today tomorrow monday tuesday wednesday thursday friday saturday sunday дата завтра сегодня
  event meeting appointment calendar встреча событие календарь
  booking reservation бронь бронирование
  reminder remind напомни напоминание
  alarm wake будильник разбуди
  music song track album playlist музыка песня трек
  topping pepperoni mushrooms olives cheese onions ham bacon pineapple начинка топпинг сыр грибы оливки
  crust dough thin thick тесто корочка
  pizza пицца
  menu меню
  address street адрес улица
  delivery deliver shipping ship courier доставка курьер
  status track where progress статус где
  order заказ
  cart basket trolley корзина
  coupon promo discount voucher купон промокод скидка
  account profile аккаунт профиль учетная
  password пароль
  language english russian spanish french german язык
  balance money funds баланс деньги
  file document doc файл документ
  folder directory папка
  photo image picture фото картинка
  note memo заметка
  task todo задача
  issue ticket bug тикет
  email mail inbox письмо почта
  message сообщение
  contact контакт
  subscription подписка
  flight fly plane рейс перелет
  hotel room отель гостиница номер
  table столик стол
  store shop market магазин
  page страница
  next more further forward дальше далее следующая еще
  previous prev back назад предыдущая
  all every everything entire whole все всю весь целиком`;

const FILLERS = setOf(`a an the this that these those my our your me i im id we you it its is are be am to of for from
  in on at by with and or as please pls can could would will do does want need like lets just some any what whats how
  one bit little up out off given specified current user users tool returns use
  я мне мой мою мои мое на в во из с со к по для и или а пожалуйста хочу надо нужно можно это эту этот какая какой`);

/** Verbs of acts that planning again cannot undo. */
const RISKY = setOf('delete cancel pay transfer');

interface Lexicon {
  verbs: Map<string, string[]>;
  topics: Map<string, string[]>;
}

let built: Lexicon | undefined;

function lexicon(): Lexicon {
  return (built ??= { verbs: familiesOf(VERBS), topics: familiesOf(TOPICS) });
}

function familiesOf(table: string): Map<string, string[]> {
  const families = new Map<string, string[]>();
  for (const row of table.trim().split('\n')) {
    const words = row.trim().split(' ');
    for (const stem of new Set(words.map(stemOf))) families.set(stem, [...(families.get(stem) ?? []), words[0] ?? '']);
  }
  return families;
}

/** The acts that a word asks for, if it is a known verb. */
export function actsOf(word: string): string[] {
  return lexicon().verbs.get(stemOf(word)) ?? [];
}

export function isRisky(word: string): boolean {
  return actsOf(word).some((act) => RISKY.has(act));
}

/** The stems of the topics that a word speaks of. */
export function topicsOf(word: string): string[] {
  return lexicon().topics.get(stemOf(word))?.map(stemOf) ?? [];
}

export function isFiller(word: string): boolean {
  return FILLERS.has(word);
}

const SWEEPING = setOf('clear empty wipe purge reset all every everything entire whole все всю весь целиком');

/** Whether the words take in everything at once: `clear_cart`, "remove all of it". */
export function sweeps(words: readonly string[]): boolean {
  return words.some((word) => SWEEPING.has(word) || /^(?:очист|почист|опустош|обнул)/.test(word));
}
