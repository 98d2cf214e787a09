const MARK = '[redacted]';

/** A pattern whose match, or whose `secret` group at the end of the match, is hidden. */
interface Shape {
  pattern: RegExp;
  /** Tells a secret from its look-alikes. `lead` is the part of the match before it. */
  accepts?(secret: string, lead: string): boolean;
}

/** Shapes that share a cheap test, which nearly all text fails. */
interface Family {
  mayOccurIn(text: string): boolean;
  shapes: Shape[];
}

const raw = String.raw;
const anyOf = (parts: string[]): string => `(?:${parts.join('|')})`;
const shape = (source: string, flags: string, accepts?: Shape['accepts']): Shape => ({
  pattern: new RegExp(source, `g${flags}`),
  accepts,
});

const VENDOR_KEYS = {
  openAiAndAnthropic: raw`sk-(?=[\w-]{0,60}[A-Z\d])[\w-]{20,}`,
  stripe: raw`(?:[sr]k_(?:live|test)|whsec)_\w{10,}`,
  gitHub: raw`(?:gh[pousr]|github_pat)_\w{20,}`,
  gitLab: raw`gl(?:pat|ptt|rt|dt)-[\w-]{16,}`,
  slack: raw`(?:xox[a-z]|xapp)-[\w-]{10,}`,
  aws: raw`(?:AKIA|ASIA|ABIA|ACCA)[A-Z\d]{16}\b`,
  google: raw`(?:AIza|GOCSPX-|ya29\.)[\w-]{20,}`,
  npm: raw`npm_[A-Za-z\d]{30,}`,
  pypi: raw`pypi-Ag[\w-]{20,}`,
  huggingFace: raw`hf_[A-Za-z\d]{30,}`,
  sendGrid: raw`SG\.[\w-]{16,}\.[\w-]{16,}`,
  twilio: raw`SK[a-f\d]{32}\b`,
  mailgun: raw`key-[a-f\d]{32}\b`,
  digitalOcean: raw`do[opr]_v1_[a-f\d]{32,}`,
  shopify: raw`shp(?:at|ca|pa|ss)_[a-fA-F\d]{32}`,
  docker: raw`dckr_pat_[\w-]{20,}`,
  vault: raw`hv[sb]\.[\w-]{24,}`,
  supabase: raw`(?:sbp|sb_secret)_[\w-]{20,}`,
  linear: raw`lin_api_\w{20,}`,
  atlassian: raw`ATATT[\w=-]{20,}`,
  otherServices: raw`(?:gsk_|xai-|pplx-|r8_|ntn_|phx_|dapi|sntry[su]_)[A-Za-z\d]{30,}`,
  telegram: raw`\d{8,10}:AA[\w-]{30,}`,
  age: raw`AGE-SECRET-KEY-1[A-Z\d]{20,}`,
  jwt: raw`eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*`,
};
const WEBHOOKS = anyOf([raw`hooks\.slack\.com/services/`, raw`discord(?:app)?\.com/api/webhooks/`]);
const PRIVATE_KEY_EDGE = raw`[A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----`;
const WHOLE_KEY_BODY = raw`(?:[^-]|-(?!----)){0,16000}-----END${PRIVATE_KEY_EDGE}`;
const CUT_KEY_BODY = raw`(?:(?:\s|\\n){1,20}[\w+/=]{16,}){1,300}`;

const PASSWORD_NAME = anyOf(['pass(?:word|wd|phrase|code)', '[_.-]pass', '[_.-]pwd', 'has[łl]o']);
const KEY_NAME = anyOf([
  'secret',
  'token',
  'credentials?',
  '_auth',
  '(?:api|access|account|private|secret|signing|encryption|master|license|role)[ _-]?key(?:_base)?',
]);
const SECRET_NAME = anyOf([PASSWORD_NAME, KEY_NAME]);
const AFTER_NAME = raw`\\?["'\x60*]{0,2} {0,3}`;
const QUOTES = raw`"'\x60“”‘’`;
const VALUE = anyOf([
  raw`(?<=[${QUOTES}])[^\n\\${QUOTES}]{3,512}(?=\\?[${QUOTES}])`,
  raw`[^\s,;&\\${QUOTES}]{2,2048}[^\s,;&.\\${QUOTES}]`,
]);
const OPENING_QUOTE = raw`(?:\\?[${QUOTES}])?`;
const SECRET_VALUE = `${OPENING_QUOTE}(?<secret>${VALUE})`;
const IS = anyOf(['is', 'was', 'is now', 'to', 'jest']);
const FOR_SOMETHING = raw`(?: (?:for|of|to|on|do) (?:[\w.@-]{1,40} ){0,2}[\w.@-]{1,40})?`;

const PLACEHOLDER = /^(?:[$<{[(%*.…/~]|x{3}|your[ _-]|process\.env|os\.environ|env[.:(])/i;
const CODE = /^[\w.?!$]+[([<]|^[a-z_$][\w$]*(?:\??\.[a-z_$][\w$]*)+!?\)*$|^[A-Z]+(?:_[A-Z\d]+)+$/i;
const PLAIN_VALUE =
  /^(?:true|false|null|none|nil|undefined|string|str|text|number|boolean|any|required|optional|await|new|include|omit|same-origin)\W*$/i;
const ENVIRONMENT_LEAD = /[A-Z]=\\?["']?$/;
const QUOTED_LEAD = new RegExp(`[${QUOTES}]$`);
const PASSWORD_LEAD = new RegExp(PASSWORD_NAME, 'i');

function isFilledIn(value: string): boolean {
  return !PLACEHOLDER.test(value) && !PLAIN_VALUE.test(value);
}

/** A bare word that ends a line of YAML. A capital inside it, or the name again, marks a variable. */
function isPlainPassword(value: string): boolean {
  return isFilledIn(value) && !/.[A-Z]|[pP]ass/.test(value);
}

function looksRandom(value: string): boolean {
  return /\d/.test(value) && /[a-z]/i.test(value) && !/\s/.test(value);
}

function isAssignedSecret(value: string, lead: string): boolean {
  if (!isFilledIn(value)) return false;
  const isPassword = PASSWORD_LEAD.test(lead);
  if (ENVIRONMENT_LEAD.test(lead)) return isPassword || value.length >= 6;
  if (QUOTED_LEAD.test(lead)) return isPassword || (value.length >= 8 && !value.includes(' '));
  if (CODE.test(value) && !/\d{3}/.test(value)) return false;
  if (isPassword) return /[\d!@#$%^*]/.test(value) || (lead.endsWith('=') && !/pass/i.test(value));
  return value.length >= 8 && looksRandom(value);
}

/** "The password is required" holds no secret; "my password is tulip" does. */
function isSpokenPassword(value: string, lead: string): boolean {
  if (!isFilledIn(value)) return false;
  if (QUOTED_LEAD.test(lead) || looksRandom(value) || /^\d{4,}$|\w[!@#$%^*]\w/.test(value)) return true;
  return (
    /^my .* is $/i.test(lead) && !/ed$|ing$|^(?:not|too|the|wrong|weak|still|in\w*|now|correct|\w+ly)$/i.test(value)
  );
}

const digitsOf = (text: string): string => text.replace(/\D/g, '');
const CARD_ISSUERS = /^(?:(?:4\d|5[1-5]|2[2-7]|6[025]|35)\d{14}|3[47]\d{13}|3[068]\d{12})$/;

function isCard(candidate: string): boolean {
  const digits = digitsOf(candidate);
  if (!CARD_ISSUERS.test(digits)) return false;
  let sum = 0;
  for (let place = 0; place < digits.length; place++) {
    const weighted = Number(digits[digits.length - 1 - place]) * (1 + (place % 2));
    sum += weighted > 9 ? weighted - 9 : weighted;
  }
  return sum % 10 === 0;
}

function isIban(candidate: string): boolean {
  const compact = candidate.replaceAll(' ', '');
  let remainder = 0;
  for (const character of compact.slice(4) + compact.slice(0, 4)) {
    const value = Number.parseInt(character, 36);
    remainder = (remainder * (value > 9 ? 100 : 10) + value) % 97;
  }
  return compact.length >= 15 && remainder === 1;
}

function hasDigits(fewest: number, most: number): (candidate: string) => boolean {
  return (candidate) => {
    const count = digitsOf(candidate).length;
    return count >= fewest && count <= most && !/^\d{4}-\d\d-\d\d/.test(candidate);
  };
}

const alone = (number: string): string => raw`(?<![\w.+/-])${number}(?![\w/]|[.-]\w)`;
const NUMBER_LABEL = anyOf([
  raw`(?:tele)?phone|mobile number|cell|tel\.?|telefonu?|whatsapp|(?:call|text|reach) me (?:at|on)`,
  '(?:account|routing|card) (?:number|no)|bank account|sort code|numer konta',
]);

const SHORTEST_KEY = 14;
const KEY_CHARACTERS = Uint8Array.from({ length: 128 }, (_, code) => Number(/[\w+=-]/.test(String.fromCharCode(code))));

function isKeyCharacter(text: string, index: number): boolean {
  const code = text.charCodeAt(index);
  return code < KEY_CHARACTERS.length && KEY_CHARACTERS[code] === 1;
}

/** Looks back from every 14th character, so it sees few characters of ordinary prose. */
function hasLongRun(text: string, like: RegExp): boolean {
  for (let start = 0; start + SHORTEST_KEY <= text.length; start++) {
    let index = start + SHORTEST_KEY - 1;
    while (index >= start && isKeyCharacter(text, index)) index--;
    if (index < start) {
      index = start + SHORTEST_KEY;
      while (index < text.length && isKeyCharacter(text, index)) index++;
      if (like.test(text.slice(start, index))) return true;
    }
    start = index;
  }
  return false;
}

/** Tries a sticky pattern only where `sign` stands. */
function matchesAtSign(text: string, sign: string, pattern: RegExp): boolean {
  for (let index = text.indexOf(sign); index >= 0; index = text.indexOf(sign, index + 1)) {
    pattern.lastIndex = index;
    if (pattern.test(text)) return true;
  }
  return false;
}

function finds(source: string, flags = ''): (text: string) => boolean {
  const pattern = new RegExp(source, flags);
  return (text) => pattern.test(text);
}

function buildFamilies(): Family[] {
  const vendorKey = raw`(?<![\w-])${anyOf(Object.values(VENDOR_KEYS))}`;
  const keyLike = new RegExp(raw`\d|=$|[A-Za-z]{32}|^eyJ|${vendorKey}`);
  const afterSecretName = new RegExp(`(?<=${SECRET_NAME}${AFTER_NAME})`, 'iy');
  return [
    {
      mayOccurIn: (text) => text.includes('-----BEGIN'),
      shapes: [shape(`-----BEGIN${PRIVATE_KEY_EDGE}${anyOf([WHOLE_KEY_BODY, CUT_KEY_BODY])}`, '')],
    },
    {
      mayOccurIn: (text) => hasLongRun(text, keyLike),
      shapes: [
        shape(vendorKey, ''),
        shape(raw`_KEY ?[=:] ?${OPENING_QUOTE}(?<secret>[\w+/=-]{16,})`, '', (value) => /\d[a-z]+\d/i.test(value)),
        shape(raw`${WEBHOOKS}(?<secret>[\w/-]{20,})`, ''),
        shape(raw`\b(?:bearer|authorization: (?:basic|token)) (?<secret>[\w.~+/=-]{14,})`, 'i', (value) =>
          /\d|=|[a-z][A-Z]/.test(value),
        ),
        shape(
          raw`(?:key|token|secret)${FOR_SOMETHING} (?:${IS}:? )?${OPENING_QUOTE}(?<secret>[\w+/=-]{20,})`,
          'i',
          (value) => /\d[a-z]+\d/i.test(value),
        ),
      ],
    },
    {
      mayOccurIn: (text) => text.includes('://'),
      shapes: [shape(raw`://[^\s:/@]{0,128}:(?<secret>[^\s/]{1,256})(?=@[\w[])`, '', isFilledIn)],
    },
    {
      mayOccurIn: (text) => matchesAtSign(text, '=', afterSecretName) || matchesAtSign(text, ':', afterSecretName),
      shapes: [
        shape(
          raw`${SECRET_NAME}${AFTER_NAME}(?:=>|:=|[=:](?![=:]))(?:\*\*)? {0,3}${SECRET_VALUE}`,
          'i',
          isAssignedSecret,
        ),
        shape(raw`^[ \t-]{0,20}\w{0,40}${PASSWORD_NAME}: (?<secret>[a-z]{4,64})$`, 'im', isPlainPassword),
      ],
    },
    {
      mayOccurIn: (text) => text.includes('-u ') || text.includes('--user '),
      shapes: [shape(raw`\bcurl .{0,200}?(?:-u|--user) ["']?[\w.@-]{1,64}:(?<secret>[^\s"']{3,256})`, '', isFilledIn)],
    },
    {
      mayOccurIn: finds('pass[wpc]|has[łl]o', 'i'),
      shapes: [
        shape(
          raw`(?:\bmy (?:\w{1,20} )?)?${PASSWORD_NAME}${FOR_SOMETHING} ${IS}:? ${SECRET_VALUE}`,
          'i',
          isSpokenPassword,
        ),
        shape(`--password ${SECRET_VALUE}`, '', isSpokenPassword),
      ],
    },
    {
      mayOccurIn: finds(raw`\d\d[\d ().-]{4}|\d\d ?[A-Z]{4}`),
      shapes: [
        shape(raw`\b[A-Z]{2}\d\d(?:[A-Z\d]{11,30}|(?: [A-Z\d]{4}){2,7}(?: [A-Z\d]{0,2}\d)?)\b`, '', isIban),
        shape(alone(raw`\d\d(?: ?\d{4}){6}`), '', (domestic) => isIban(`PL${domestic}`)),
        shape(alone(raw`\d{4}(?:(?:[ -]?\d{4}){3}|[ -]?\d{6}[ -]?\d{4,5})`), '', isCard),
        shape(alone(raw`\+[1-9]\d{0,2}(?:[ .-]?\(\d{1,4}\))?(?:[ .-]?\d){6,12}`), '', hasDigits(10, 15)),
        shape(alone(raw`(?:1[ -])?(?:\([2-9]\d\d\) ?\d{3}[ -]|[2-9]\d\d-\d{3}-|[2-9]\d\d\.\d{3}\.)\d{4}`), ''),
        shape(
          raw`\b${NUMBER_LABEL}(?: number)?(?: ${IS})?["':=# ]{1,4}(?<secret>\(?\d[\d ()-]{4,30}\d)(?!\w)`,
          'i',
          hasDigits(6, 26),
        ),
      ],
    },
  ];
}

function hide(text: string, { pattern, accepts }: Shape): string {
  let result = '';
  let copied = 0;
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const secret = match.groups?.secret ?? match[0];
    const start = pattern.lastIndex - secret.length;
    if (accepts && !accepts(secret, text.slice(match.index, start))) continue;
    result += text.slice(copied, start) + MARK;
    copied = pattern.lastIndex;
  }
  return copied === 0 ? text : result + text.slice(copied);
}

let families: Family[] | undefined;

/** Replaces secrets, and phone, card and bank numbers, with `[redacted]`. */
export function redact(text: string): string {
  families ??= buildFamilies();
  let result = text;
  for (const family of families) {
    if (family.mayOccurIn(result)) result = family.shapes.reduce(hide, result);
  }
  return result;
}
