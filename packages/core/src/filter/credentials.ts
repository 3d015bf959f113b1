const has = (characters: string) => String.raw`(?=[\w+/=.~-]{0,60}${characters})`;
/** Tells a key from a long name with the same prefix, such as `sk-fading-circle-container`. */
const RANDOM = has(String.raw`\d`) + has("[A-Z]") + has("[a-z]");

/** Formats that begin a word. A `\n` in a quoted string ends the word before it. */
const WORDS = [
  // OpenAI, Anthropic, OpenRouter and others
  String.raw`sk-(?![\w-]{0,12}(?:your|YOUR)[_-])(?:(?:proj|ant|svcacct|admin|or-v1)-[\w-]{16,}|(?:[A-Za-z\d]{20}|${RANDOM}[\w-]{20})[\w-]*)`,
  // Stripe
  String.raw`[sr]k_(?:live|test)_[A-Za-z\d]{16,}`,
  String.raw`whsec_[A-Za-z\d+/]{24,}={0,2}`,
  // GitHub, GitLab, Groq
  String.raw`g(?:h[pousr]_[A-Za-z\d]{20,}|ithub_pat_\w{22,}|l(?:pat|rt|dt|ptt)-[\w-]{20,}(?:\.[\w-]{2,})*|sk_[A-Za-z\d]{32,})`,
  // Slack, xAI
  String.raw`x(?:(?:ox[abceoprs]|app)-\d[A-Za-z\d-]{9,}|ai-[A-Za-z\d]{40,})`,
  // AWS, Google
  String.raw`A(?:[KS]IA[A-Z\d]{16}(?![A-Za-z\d])|Iza[\w-]{30,})`,
  String.raw`ya29\.[\w-]{20}[\w.-]*[\w-]`,
  String.raw`GOCSPX-[\w-]{24,}`,
  // npm, PyPI, Hugging Face, Perplexity, SendGrid, DigitalOcean, Shopify
  String.raw`npm_[A-Za-z\d]{36,}`,
  String.raw`p(?:ypi-AgE[\w-]{40,}|plx-[A-Za-z\d]{40,})`,
  String.raw`hf_[A-Za-z\d]{30,}`,
  String.raw`SG\.[\w-]{22}\.[\w-]{40,}`,
  String.raw`do[opr]_v1_[a-f\d]{64}`,
  String.raw`shp(?:at|ca|pa|ss)_[a-fA-F\d]{32}`,
  // Matrix
  String.raw`syt_[A-Za-z\d]{2,340}_[A-Za-z]{20}_[A-Za-z\d]{6}`,
  // Discord
  String.raw`[MNO](?=[\w-]{22,27}\.)${RANDOM}[\w-]{22,27}\.[\w-]{6}\.[\w-]{27,}`,
  // JSON Web Tokens
  String.raw`eyJ[\w-]{8,1024}\.eyJ[\w-]{4,8192}\.[\w-]{8,}`,
  String.raw`Bearer (?!(?:your|YOUR)[_-])${has(String.raw`\d`)}[\w+/.~-]{19,}[\w+/~-]={0,2}`,
];

const PEM_EDGE = "[A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----";
const PEM_GAP = String.raw`(?:[\s>]|\\[rn])`;
const PEM_BREAK = `${PEM_GAP}{0,24}`;
const PEM_HEADER = String.raw`(?:Proc-Type|DEK-Info|Version|Comment): [^\n\\]{1,100}${PEM_BREAK}`;
// A last line may be short, so it counts only where the closing line follows.
const PEM_BODY = String.raw`[A-Za-z\d+/=]{16,8192}(?:${PEM_GAP}{1,24}[A-Za-z\d+/=]{16,8192}){0,200}`;
const PEM_END = String.raw`(?:${PEM_GAP}{1,24}[A-Za-z\d+/=]{1,15}){0,2}${PEM_BREAK}-----END${PEM_EDGE}`;

/** Well-known credential formats. None may match ordinary prose, code or a placeholder. */
export const CREDENTIALS = [
  String.raw`(?<![A-Za-z\d](?<!\\[nrt]))(?:${WORDS.join("|")})`,
  // Telegram, whose token follows "bot" in a URL
  String.raw`\d(?<!\d\d)\d{5,11}:(?:AA[\w-]{30,}|${has("[A-Z]")}[\w-]{35}(?![\w-]))`,
  `-----BEGIN${PEM_EDGE}${PEM_BREAK}(?:${PEM_HEADER}){0,3}${PEM_BODY}(?:${PEM_END})?`,
  // A password in a URL, unless it is a plain word or a variable
  String.raw`//[\w.%+-]{0,64}:(?!\d{1,5}[?#\])|])(?=[^\s@/]{0,64}\d)(?=[^\s@/]{0,64}[A-Za-z])[^\s@/$<{"'][^\s/"',]{5,256}(?=@(?!sha256:)[\w[])`,
  // AWS's secret key has no prefix, so it is known by its name
  String.raw`_(?:SECRET_ACCESS_KEY|secret_access_key)["']? ?[=:] ?["']?[A-Za-z\d/+]{40,}`,
  // Slack and Discord webhooks
  String.raw`/services/T[A-Z\d]{8,12}/B[A-Z\d]{8,12}/[A-Za-z\d]{20,}`,
  String.raw`/webhooks/\d{17,20}/[\w-]{60,}`,
].join("|");

/** The start of a match that only says what follows, and stays readable. */
export const INTRODUCTION =
  /^(?:Bearer |_\w+["']? ?[=:] ?["']?|\/\/[^:]*:|\/(?:services|webhooks)\/)/;

/** The longest text that a format above looks back over. */
export const LOOK_BACK = 2;
