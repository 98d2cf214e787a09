// Keys are put together here so that no scanner takes this file for a leak.
export const random = (length: number) => 'q7Zt4Lm9Xc2Vb8Nw'.repeat(8).slice(0, length);
export const hex = (length: number) => '9f3a7c1e'.repeat(8).slice(0, length);

export const KEYS = [
  ...[
    'sk-',
    'sk-ant-api03-',
    'sk_live_',
    'rk_test_',
    'whsec_',
    'ghp_',
    'github_pat_',
    'glpat-',
    'xoxb-',
    'AIza',
    'GOCSPX-',
  ]
    .concat([
      'ya29.',
      'npm_',
      'pypi-Ag',
      'hf_',
      'dckr_pat_',
      'hvs.',
      'sbp_',
      'lin_api_',
      'ATATT',
      'gsk_',
      '123456789:AA',
    ])
    .map((prefix) => prefix + random(36)),
  ...['SK', 'key-', 'dop_v1_', 'shpat_'].map((prefix) => prefix + hex(32)),
  `ghp_${'a'.repeat(36)}`,
  `AKIA${'QWERTYUI'.repeat(2)}`,
  `SG.${random(22)}.${random(43)}`,
  `eyJ${random(20)}.eyJ${random(30)}.${random(40)}`,
  `-----BEGIN RSA PRIVATE KEY-----\n${random(64)}\n${random(20)}==\n-----END RSA PRIVATE KEY-----`,
];
export const NUMBERS = [
  '4242 4242 4242 4242',
  '5555-5555-5555-4444',
  '378282246310005',
  'DE89 3704 0044 0532 0130 00',
  'GB82WEST12345698765432',
  'NL91 ABNA 0417 1643 00',
  '61 1090 1014 0000 0712 1981 2874',
  '+48 601 234 567',
  '+33 6 12 34 56 78',
  '+1 (415) 555-0134',
  '+14155550134',
  '(415) 555-0134',
  '415-555-0134',
];
