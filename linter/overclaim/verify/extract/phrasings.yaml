# What a statement about the outside world looks like. These regexes read one clause in its own case,
# with the inside of code spans and URLs turned into underscores. A block is joined without its margins.
# `(?&product)` is any name in products.yaml, and `(?&list)` a list that stands above.

lists:
  version: 'v?\d{1,4}(?:\.(?:\d{1,4}|x)){0,3}\+?(?: LTS)?(?![\w%]|\.\d)'
  standard: '(?:PEP|RFC|ISO|IEEE|ECMA|CVE)[ -]\d[\d-]*+|ES(?:20\d\d|[56])|C(?:\+\+)?(?:11|14|17|20|23)|GPT-\d[\w.]*+'
  known: '(?:(?&standard)|(?&product))'
  # A name that we do not know. The code also refuses ordinary words and the project's own name.
  name: '(?P<name>[A-Z][A-Za-z0-9+#-]*+(?:\.[a-z]{2,3})?(?: (?:of )?[A-Z][A-Za-z0-9+#-]*+){0,3})'
  release: '(?&known)(?: version)? ?(?&version)|(?&standard)'
  word: '[\w`.+#/()*-]{1,60}+'
  few: '(?: (?&word)){0,4}?'
  year: '(?:1[5-9]|20)\d\d\b'
  figure: '(?<![\w.])(?:\d|(?:one|two|three|four|five|six|ten|a single)\b)'
  aside: '(?: (?:also|only|first|officially|originally|finally|natively|automatically|currently|later|then))?'
  was: '(?:is|are|was|were|has been|have been)(?&aside)'
  dated: |-
    (?:(?:(?&was) )?(?:released|launched|published|announced|introduced|founded|invented|acquired|open-sourced
    |standardi[sz]ed|ratified|discontinued|retired|deprecated)|(?&was) (?:supported|maintained)
    |came out|shipped|debuted|became \w+|went \w+|(?:reach(?:e[sd])?|hits?|is)(?: its)? (?:end[ -]of[ -]\w+|EOL|GA))
  changed: |-
    (?:introduce[sd]|add(?:s|ed)|remove[sd]|drop(?:s|ped)|deprecate[sd]|rename[sd]|replace[sd]|br(?:ings|ought)
    |stabili[sz]e[sd]|ship(?:s|ped) with|comes with|bundles|switched|changed|made|raised|lowered)
  appeared: |-
    (?:added|introduced|removed|dropped|deprecated|renamed|stabili[sz]ed|available|supported|new|standardi[sz]ed)
  does: '(?:is|has|does|can(?:not)?|[a-z]{2,}(?:[^s\W]s|sses))(?:n''t)?\b'
  has: |-
    (?:(?:does(?: not|n't)(?&aside) |no longer )(?:support|allow|have|include|provide|guarantee|enforce|set|permit)
    |supports|requires|lacks|has (?:no |native |built-in )+|ships with|is (?:written|implemented) in|recommends
    |mandates|specifies|forbids|is single-threaded)
  licence: |-
    (?:MIT|BSD|Apache|[AL]?GPL|MPL|EPL|ISC|SSPL|BU?SL|Business Source|Elastic Licen[cs]e|PSF|public domain)
  licensed: |-
    (?:(?:is|was)(?: \w+)? (?:(?:(?:re)?licen[cs]ed|released|distributed|available|published) under|in)
    |can be used under|uses|has|(?:switched|moved) to|is(?=.{1,30}licen[cs]ed))(?: the| an?)? (?:\S+ )?(?&licence)
  setting: '(?i:by default|defaults? to|out of the box)'
  limit: '(?:limits?|limited|maximum|max|minimum|at most|up to|caps?|capped|no more than|expires?|per (?:second|minute|hour|day))\b'

# Tried in order at the start of a clause. A higher rank gets a place under `max-claims` sooner.
# `offline` ones hold only when nothing is sent: a project's own docs can settle claims about itself.
frames:
  - {rank: 6, regex: '(?:The )?(?&known)(?: ?(?&version))?(?&aside) (?&dated)\b.{0,60}?\b(?&year)'}
  - {rank: 6, regex: '(?&known) was(?&aside) (?:created|developed|designed) in (?&year)'}
  - {rank: 5, regex: '(?:The )?(?&name)(?: (?&version))?(?&aside) (?&dated)\b.{0,60}?\b(?&year)'}
  - {rank: 5, regex: '(?:The )?(?&name) was (?:born|built|established|created) (?:in|by [A-Z].{1,40} in) (?:\w+ )?(?&year)'}
  - {rank: 6, regex: '(?:The release date (?:of|for) (?:(?&release))|(?:(?&release))''s release(?: date)?) (?:is|was) .{0,20}(?&year)'}
  - {rank: 3, regex: '(?:The )?(?=\w+ [A-Z])(?&name) (?:began|ended|opened|died) (?:in|on) .{0,20}1\d{3}\b'}
  - {rank: 3, regex: '(?:The )?(?&name) is (?:about )?\d[\d,.]* (?:(?:kilo)?met(?:er|re)s|k?m|feet|miles) (?:tall|high|long|deep)'}
  - {rank: 3, regex: 'The (?:capital|population|founder|author|inventor) of (?:the )?(?&name) (?:is|was) (?:about )?[A-Z\d]'}
  - {rank: 4, regex: 'In (?&known)(?: (?&version))?, (?:the default(?&few) is|(?&word)(?&few) defaults to) \S'}
  - {rank: 5, regex: '(?&word)(?: (?&word)){0,6}? (?:(?&was) (?&appeared)|arrived|landed|became \w+) (?:in|since|from|as of|with|to) (?:(?&release))'}
  - {rank: 5, regex: '(?&word)(?&few) ha(?:s|ve) been (?:in|part of) .{1,40} since (?:(?&release))'}
  - {rank: 5, regex: '(?:(?&release))(?&aside) (?&changed) \S'}
  - {rank: 5, regex: '(?&known)(?&aside) (?&changed) .{1,80} in (?:(?:version |v)\d|\d+\.\d|(?&year))'}
  - {rank: 5, regex: '(?:Since|As of|Starting (?:with|in|from)) (?:(?&release)), (?&word)(?&few) (?:are\b|(?&does))'}
  - {rank: 5, regex: 'In (?:(?&release)), (?&word)(?&few) (?:(?&was) (?&appeared)|defaults to|became|no longer)\b'}
  - {rank: 5, regex: '(?&known)(?&aside) has(?&aside) (?:had|supported|included|shipped|required|been) .{1,80} since (?:(?:version )?(?&version)|\w+ (?&year))'}
  - {rank: 5, regex: '(?&known)(?&aside) (?:gained|got|switched|moved|adopted|changed) .{1,80} in (?:(?:version |v)\d|\d+\.\d|(?:\w+ )?(?&year))'}
  - {rank: 5, regex: '(?&known)(?&aside) (?:acquired|bought|released|launched|open-sourced) [A-Z].{1,60} (?:in|on|for) .{0,20}\d'}
  - {rank: 5, regex: '(?:(?&release)) is (?:the (?:latest|current|newest|first|last)|an? (?:LTS|long-term)|no longer (?:supported|maintained)|(?:deprecated|obsolete|end.of.life|EOL)\b)'}
  - {rank: 5, regex: '(?:Support for (?:(?&release))|(?:(?&release)) support) (?:end(?:s|ed)|was dropped) .{0,20}(?&year)'}
  - {rank: 4, regex: '(?&known) (?&was) (?:created|developed|designed|maintained|owned|made|founded) (?:by|at) [A-Z]'}
  - {rank: 4, regex: '(?:`_+`|[\w.]+\(\)) requires (?:(?&release))'}
  - {rank: 4, regex: 'The (?:latest|current|newest)(?&few) (?:(?:of|for) )?(?&known)(?&few) is (?:\S+ )?(?&version)'}
  - {rank: 4, regex: '(?&known)(?: (?&version))? (?&licensed)'}
  - {rank: 3, regex: '(?&name)(?: (?&version))? (?&licensed)'}
  - {rank: 3, regex: '(?&name) (?=v?\d+\.\d)(?&version)(?&aside) (?:(?&changed)|(?&has)) \S'}
  - {rank: 3, regex: '(?&word)(?&few) (?&was) (?&appeared) (?:in|since) (?&name) (?=v?\d+\.\d)(?&version)'}
  - {rank: 4, regex: '(?&known)(?: (?&version))?(?:''s(?: (?&word)){1,3}?)?(?&aside) (?=.*(?&setting))(?&does)(?! (?:are|have|can|do|work|run|use)\b)'}
  - {rank: 4, regex: 'By default,? (?&known)(?: (?&version))?(?&aside) (?&does)'}
  - {rank: 4, regex: '(?:(?&known)(?: (?&version))?''s default|The default (?&known)(?! is))(?&few) (?:is|of) \S'}
  - {rank: 4, regex: 'The (?:default|maximum|minimum)(?&few) (?:in|for|of|on) (?:an? )?(?&known)(?&few) is \S'}
  - {rank: 4, regex: '(?&word)(?&few) (?:is|are) \w+ by default (?:in|on|since) (?&known)'}
  - {rank: 4, regex: '(?:The (?=\S+ API ))?(?&known)(?: (?&version)| API)?(?&aside) (?=.*\b(?&limit))(?=.*(?&figure))(?&does)'}
  - rank: 4
    regex: |-
      (?:An? )?(?&known)(?! (?:are|have|can) )(?:'s)?(?&few) (?:(?:is|are) (?:limited to|capped at)
      |ha(?:s|ve) a (?:hard|maximum)|can \w+(?: \w+)? (?:up to|at most)|(?:limit|maximum)(?&few) is)
      .{0,40}(?&figure)
  - {rank: 4, regex: '(?&known)(?: (?&version))?(?&aside) (?:(?:uses|listens on|binds to|runs on)(?: TCP| UDP)? port \d|(?:bills|charges|costs) .{0,60}\d)'}
  # With no version on either side, what a product "requires" mostly holds for the task at hand alone.
  - {rank: 2, regex: '(?&known)(?: (?&version)(?&aside) requires|(?&aside) requires(?=(?&few) (?&known)))\b'}
  - {rank: 2, regex: '(?&known)(?: (?&version))?(?&aside) (?!requires)(?&has)\b'}
  - {rank: 2, regex: '(?&known)(?: (?&version))? natively (?&does)'}
  - {rank: 2, regex: '(?&known) (?&version)(?&aside) (?:uses|includes|enables|disables|allows|provides|removes|has|needs|ships|defines|obsoletes) '}
  - {rank: 2, regex: '(?&known)''s (?:`_+`|--?[\w-]+) (?:flag|option|setting|function|method|module|hook) (?&does)'}
  - {rank: 1, offline: true, regex: '(?:By default,? |The )?(?&name)(?: (?&version))?(?:''s)?(?&few) (?=.*(?&figure))(?&does)(?=.*(?:(?&setting)|\b(?&limit)|\bport\b))'}
  - {rank: 1, offline: true, regex: '(?=.*(?&figure))(?:(?&name)''s|The) (?:default|maximum|minimum)(?&few)(?&few) is \S'}
  - {rank: 1, offline: true, regex: '(?:The )?(?&word)(?&few) defaults to (?&figure)'}

# A table's column, and the statement that a cell of it makes about the product that starts the row.
columns:
  - {header: 'released?(?: date| on| year)?|initial release|ga date', cell: '.{0,20}(?&year)', verb: was released}
  - {header: 'eol(?: date)?|end[ -]of[ -]life(?: date)?', cell: '.{0,20}(?&year)', verb: reaches end of life}
  - {header: 'licen[cs]e', cell: '(?&licence)[\w. -]{0,12}', verb: is licensed under}
  - {header: 'default port', cell: '\d{2,5}', verb: listens by default on port}

patterns:
  any-product: '(?&known)'
  name-and-figure: '\w [A-Z]\w.{0,80}\d|^[A-Z].{0,80}\b(?&year)'
  # For an LLM, such a sentence goes before one that only names a product.
  says-of-product: '(?&known)(?: ?(?&version))?(?:''s(?&few))?(?&aside) (?:(?&was)|(?&dated)|(?&changed)|(?&has)|(?&does))'
  # A commit's trailer, or a byline.
  credit: '(?i)\W*(?:[\w-]+[- ]by:|(?:generated|made|built) (?:with|by) |(?:author|reviewer|date|(?:last )?updated):)'
  row-subject: '(?&known)(?: ?(?&version))?'
  # The subject of a clause, to carry over to the next.
  subject: |-
    (?:(?:The )?(?:(?&known)|(?&name))(?: ?(?&version))?|(?:The )?(?&word)(?&few)(?= (?&was) ))
    (?=(?&aside) (?:(?&was)|(?&dated)|(?&changed)|(?&does))|,? ?$)
  # What `which` or a bracket refers to.
  last-subject: '(?:(?&known)(?: ?(?&version))?|`_+`)$'
  # A clause that starts with one of these has no subject of its own.
  verb: '(?&aside) (?:(?:is|are|was|were|has|have|does|defaults to|uses|allows|limits|listens|runs)\b|(?&changed) |(?&has)\b|(?&dated) )'
  has-object: '\b(?:(?&changed)|(?&has)|uses|includes|provides|offers|ha(?:s|ve) (?:an?|the)) '
  participle: '(?:[Rr]eleased|[Ll]aunched|[Pp]ublished|licen[cs]ed|(?&appeared)) (?:(?:in|on|since|under|as of) |(?=[A-Z]\w+ \d))'
  # What follows a comma and only remarks on the clause before it.
  afterthought: '(?:(?!(?:includ|start|depend|assum|accord|provid|except|exclud)(?:ing|ed))[a-z]{2,}(?:ing|ed)|too|use|see) '
  ends-in-list: ', \S+$'
  opening-phrase: '(?i:by default|since|as of|starting|in|as with|like|unlike)\b[^,]*'
  opening: |-
    (?>[^\w`".]|\.(?!NET))*+
    (?:(?i:note that|however,|also,|and|but|so|for (?:context|reference),|in fact,|actually,|yes,|no,) )?
  # Sentences and clauses that state no outside fact.
  no-statement: |-
    (?i)\?\W*$|^\W*(?:if|unless|suppose|assum\w+|imagine|when|once|whether|check|verify|ensure|confirm|make sure)\b
    |\b(?:myth|wrong|false|incorrect|claim|example|e\.g\.|todo|goal|expected|hypothesis|assumption|before|bad)\s?[:,]
    |\b(?:i|we) (?:think|believe|guess|assume|recall|remember)|\b(?:said|says|claim(?:s|ed)|wrote|iirc|afaik)\b
    |(?:not|n't)(?: yet| been)* (?:verif|confirm|check|sure|true)
  no-fact: |-
    \b(?i:we|our|us|my|you|your|this|these|those|here|now|still|already|today|yesterday|locally|currently configured
    |will|would|should|might|may(?! \d)|could|probably|likely|perhaps|seems?|apparently|reportedly
    |best|better|worse|great|excellent|good|bad|easy|easier|simple|simpler|nice|ideal|powerful|fast|faster|slow
    |tests?|passes|passed|fails|failed|PRs?)\b
    |\b[Tt]he (?:project|repo\w*|codebase|app|code|script|branch|fix|change|same)\b
    |\b(?:a lot|like|as follows|the following)\W*$|\ba lot\b|\bdifferent\b|^\S+ \w+s by default$
    |\bI\b|(?:^| )#\d|://|(?<!requires )(?<!guarantees )(?<!specifies )(?<!recommends )\bthat \w+(?: at\b|$)
  # A clause that leans on words outside it: a list to come, or a thing named before.
  incomplete: |-
    \b(?:for|with|of|to|from|by|via|using|when|if|where|including|such as|and|or|the|an?|that|it|them|either|both)\W*$
    |\b(?:ha(?:s|ve)|supports|requires) (?:none|one|neither)\b(?! of| [a-z]+ per)|\bin which\b|\[[^\]]*$
    |\bequivalents?\b(?! (?:to|of|for) )|\bthe following\b|\bdifferently\b|\bones\b|\bboth (?!.*\band\b)
    |(?:\bnot|n't) (?:provide|support|allow|have|include)$|^[A-Z]\w*[^s\W] (?:are|were)\b
    |\brequires (?:\w+ ){0,2}\d[\d,.]* ?[A-Za-z]+$
  # A matter of degree or taste, which no source settles.
  vague: |-
    \b(?:specific|certain|special|particular|proper|careful|various|significant\w*|aggressive\w*|optimi[sz]ed|excessive
    |frequently|often|usually|typically|generally|sometimes|popular|go-to|widest|broadest|richest|strongest|robust
    |seamless\w*|comprehensive|extensive|sophisticated|too|enough|fine|modern|simplified|clean(?:er)?|improved|enhanced)\b
    |\brequires (?:explicit|additional|manual|more|less|fewer|extra)\b
  # "Windows requires Docker" tells what the writer's project needs there, not what Windows does.
  on-a-platform: |-
    (?:Windows|Linux|macOS|iOS|Android|Ubuntu|Debian|PowerShell|Bash|WebAssembly|Docker|CUDA)(?: \w+ly)? requires\b
  vague-subject: '(?i)(?:it|s?he|they|that|both|all|some|each|either|neither|which|support|not|no|use|add|fix|remove)\b(?! for\b)'
  # Under such a heading, a name that we do not know is the project's own.
  own-section: '(?i)licen[cs]e|change ?log|(?:release|version) history|copyright|credits|about'
  hedge: '[*_`]* ?\((?:unverified|disputed)\b'
  ordinary-name: |-
    (?i)(?:version|release|phase|step|sprint|task|stage|section|part|item|week|day|story|epic|milestone|tier|level|table
    |figure|chapter|option|plan|spec|report|project|package|library|tool|plugin|module|document|product|service|support
    |commit|branch|tag|patch|draft|paper|article|post|model|dataset|software|schema|api|cli|sdk|mvp|prd|adr|v\d.*
    |first|last|latest|initial|current|original|default|what|who|content|licen[cs]e|source|beta|alpha|rc\d*)s?
