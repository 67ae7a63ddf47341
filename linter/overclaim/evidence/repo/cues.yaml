# Why a name that the tree lacks may be no fault. Regexes read lower case, with code spans masked.

# Not all of the tree is code.
not-code: |-
  \.(?:md|mdx|mdc|markdown|rst|adoc|jsonl|log|sarif|patch|diff|png|jpe?g|gif|ico|webp|svg|pdf|zip|gz|tgz|xz|zst|jar|wasm|woff2?|ttf|mp[34]
  |so|dll|exe|bin|map|pyc)$

# The document's path. It was written for another tree:
borrowed-file: |-
  (?:^|/)(?:vendor(?:ed)?|third[_-]?party|node_modules|external|fixtures?|__fixtures__|test[_-]?data|snapshots|__snapshots__
  |templates?|prompts?|scaffold\w*|boilerplate|versioned_docs|(?:tests?|__tests__)/[^/]+|evals?|samples?)/
  |template[^/]*$|(?:^|/)(?:example|sample)[_.-][^/]*$|[_.-](?:example|sample)\.\w+$
# It speaks of the reader's tree. Its links are its own.
generic-file: |-
  (?:^|[/_. -])(?:blog|posts|tutorials?|examples?|skills?|commands|migrat\w+|upgrad\w+)(?:[/_. -]|$)|(?:^|/)\.?(?:claude|cursor|github|codex)/agents/
# Nobody keeps it up to date, nor its links.
archived-file: '(?:^|/)(?:_?archived?|legacy|deprecated|old)/|(?:^|/)\.?(?:change-?log|changes|history|news|release[_-]?notes)'
# It records a day.
dated-file: '(?:^|[/_. -])(?:change-?logs?|changes|changesets?|history|news|releases?|reviews?|retro\w*|journal|sessions?)(?:[/_. -]|$)|20\d\d-?[01]\d'
# It names files that are yet to be written, unless it is the report on a plan.
plan-file: |-
  (?:^|[/_. -])(?:adrs?|decisions?|rfcs?|proposals?|plans?|planning|roadmap|todo|backlog|ideas?|specs?|openspec|prds?|designs?|tasks?
  |refactor\w*|research|brainstorms?|recommendations?|prompts?)(?:[/_. -]|$)
report-file: '(?:summary|report|verification|completed?|completion)\.\w+$'

# A heading above, or the line that introduces the list or table.
section: |-
  \b(?:examples?|samples?|tutorial|walkthrough|scenarios?|use cases?|templates?|missing|gaps?|broken|remov\w+|delet\w+|renam\w+|moved
  |to (?:be )?(?:create|add|write|implement)\w*|create|adding|creating|outputs?|generate[sd]|upstream|external|your|migrat\w+|upgrad\w+)\b
plan-section: |-
  \b(?:propos\w+|plan(?:s|ned|ning)?|future|roadmap|to-?do|next steps?|recommend\w*|suggest\w*|options? [a-d1-4]|alternatives?
  |action items?)\b
phase-section: '\b(?:phase \w|step \d|week \d)\b'
dated-section: |-
  \b(?:change-?log|history|release notes|what's new|v?\d+\.\d+\.\d+|deprecated|legacy|archived?|obsolete|old|before|previous\w*|consolidat\w+|clean-?(?:ed )?up)\b

# The words around the name, or its table row. These say that the name is gone, is an example, or is someone else's.
absent: |-
  \b(?:remov\w+|delet\w+|dropped|renam\w+|mov(?:e|ed|ing)|replac(?:e|es|ed|ing)|supersed\w+|merged|consolidat\w+|split|extracted|archiv\w+|retired?
  |deprecated|obsolete|legacy|former\w*|old|stale|used to|no longer|gone|absent|non-?existent|broken|dead|typo|no such|not (?:yet|found|in|present|there)
  |e\.g|eg|such as|say|imagine|suppose|hypothetical|your|their|consumer|upstream|third-party
  |branch|private|untracked|gitignored|ignored|(?:adapted|ported|borrowed|copied|taken) from|based on|inspired|(?:an)?other project)\b
  |(?:example|like|→|->|=>)[^\w`]{0,3}(?:``\W{0,2}(?:or |and )?)*`_`|`_`\W{0,2}(?:→|->|=>)
  |` (?:project|package|crate|gem)\b|(?:not|n't|never) exist|\b(?:is|are) missing|\b(?:no|missing):? `|❌
# These may say so too, and count unless the document's other paths show that it is about this tree.
elsewhere: '\b(?:examples?|like|external|library|dependency|sdk|repos?|repository)\b|→|->|=>|https?://'
# These leave it in doubt, unless the name is cited with a line or pointed to.
# The name stands in the text as `_`.
doubtful: |-
  (?:\b(?:no|not|never|nor|missing|lack\w*|wrong|incorrect\w*|instead|if|unless|when|either|once|would|could|might|will|should|creat(?:e|es|ing)|add|adding|new
  |writ(?:e|es|ing|ten)|sav(?:e|es|ed|ing)|generat\w+|produc(?:e|es|ed)|emit\w*|outputs?|copy|copie[sd]|put|place[sd]?|stores?|stored|install\w*|download\w*
  |scaffold\w*|build|builds|built|compiled|named?|call it|touch|set up|implement|make a|extract|looks? for|searche[sd]|defaults?)|n't)\b.*`_`
  |`_`\W{0,4}(?:\w{1,12} ){0,2}?(?:(?:new|create|add|write|missing|would|could|might|will|should|must|needs?|if|unless|when|once)\b|(?:auto-?)?generated|created|written|built|produced)
  |\b(?:optional\w*|future|planned|propos\w+|todo|tbd|coming|later|pending|if (?:it )?(?:exists|present|any|available)|to be \w+ed|to create|(?:auto-?)?generated)\b|\(new|\nnew\b|\ncreate\b
owned: '\w''s $'
# In a code block, a line that only runs the file.
run: '^\W{0,4}(?:\./|(?:python3?|node|bash|sh|pytest|npx|npm|uv|go|cargo|cat(?! *[<>])|less|grep) )[^>]*$'
pointed-to: '\b(?:see|refer to|modif(?:y|ied)|(?:defined|implemented|declared|documented|described|lives?|located|found|raised|thrown) (?:in|at))(?: the)?:? $'
# The clause before a name that a report says was put into a file.
put-in: '\b(?:added|created|implemented|introduced|wrote|defined)(?: (?:an?|the|new|function|method|class|helper)){0,3} $'
just-added: '\b(?:add(?:s|ed)|created|introduce[sd])(?: (?:an?|the|new|file|script|module|function|method|class|helper)){0,3} $'
# These cues are English, so they cannot speak for a sentence that is not.
foreign: |-
  [^\W\da-z_]|\b(?:und|eine?|der|das|oder|les?|une|des|dans|pour|est|el|los|las|una|para|que|en|em|uma|il|che|het|een|och|att|dan|yang|ve|bir)\b(?<!'ve)
# In a file, that is. What a message says of the past is held against git or the log.
past: '\b(?:was|were|had|previous\w*|original\w*)\b'

# The name itself.
placeholder: |-
  (?:^|[/_.:-])(?:foo|bar|baz|qux|xxx*|yyy+|nnn+|xyz|abc|my|your|some|example|sample|name|placeholder|specific|something|[xyn]|todo)(?:$|[/_.:-])
  |(?:^|[/.])(?:my|your|some|foo)[a-z]|path/to|\.\.\.|(?:^|/)(?:file|filename|module|feature|component|page|[abc])\d?\.\w+$|yyyy
source-suffix: '\.(?:py|[cm]?[jt]sx?|go|rs|rb|java|kt|swift|cs|[ch]|[ch]pp|cc|exs?|php|sh|md)$'
source-folder: '(?:src|lib|app|apps|internal|pkg|cmd|crates|packages|tests?)/'
made-path: '(?:^|/)(?:node_modules|dist|build|target|out|output|tmp|temp|coverage|logs?|\.?venv|\.git|\.cache|site-packages)/|\.local\.|(?:^|/)\.env'

# Links
unwritten: |-
  \b(?:e\.g|for example|example:|link syntax|coming soon|to be (?:created|written|added)|todo|tbd|planned|future|not yet|if (?:it )?exists|if available|when available)|\((?:removed|deleted)
file-suffix: |-
  \.(?:mdx?|markdown|rst|txt|adoc|pdf|png|jpe?g|gif|svg|webp|py|pyi|ipynb|[cm]?[jt]sx?|go|rs|rb|java|kt|swift|cs|[ch]|[ch]pp|cc|exs?|php|lua|zig|nix
  |sh|bash|bats|ps1|sql|proto|s?css|vue|svelte|ya?ml|toml|jsonc?|ini|cfg|xml|csv|tf)$
instruction-file: '(?:^|/)(?:\.|skills?/|(?:agents|claude|gemini|skill)\.md$)'
capital-file: '(?:^|/)(?:LICEN[CS]E|COPYING|NOTICE|AUTHORS|CODEOWNERS|Makefile|Dockerfile)[\w-]*$'
site-file: |-
  mkdocs\.ya?ml|zensical\.toml|book\.toml|conf\.py|_config\.ya?ml|\.vitepress|\.vuepress|(?:docusaurus|astro|next|gatsby)[.-]config\.\w+|hugo\.\w+
  |docs\.json|mint\.json|_quarto\.yml|website|_sidebar\.md|docfx\.json
# pymdownx.snippets, in one line or a block; MkDocs and Jekyll; mdBook; VitePress; MyST and Sphinx; Quarto.
include: |-
  -8<-+[ \t]*\r?\n(?:[^\n]{0,300}\n){0,50}?[ \t]*-+8<-|-8<-[^\n]{0,300}|\{%-?\s*include[^%]{0,300}|\{\{[#<] ?include[^}]{0,300}|<!--\s*@include:[^\n]{0,300}
  |(?:\{include\}|\.\. (?:md)?include::)[^\n]{0,300}
included-name: '[\w.-]{1,100}\.(?:mdx?|markdown)\b'

# Commands
makefile: '(?:^|/)(?:GNUm|[Mm])akefile[^/]*$|\.(?:mk|mak|make)$'
contributor-file: '^(?:\.github/|docs?/)?(?:contributing|agents|claude|gemini|copilot-instructions|develop\w*|hacking|testing)\.md$|^readme\.md$'
everyday-script: 'dev|start|serve|preview|build|test|lint|format|watch|deploy|install|clean|all|check|docs|html'

# Commits
made-up-commit: 'abc|a1b2|1a2b|0123|1234|0000|deadbeef|def4'
other-history: '\b(?:upstream|fork|vendor\w*|submodule|repo|repository|e\.g|example|cherry|back-?port\w*|squash\w*|rebas\w+|amend\w*|dropped)\b|https?://'

# Symbols. A single plain word may be a heading, a key or a figure of speech.
identifier: '[a-z0-9][A-Z]|[A-Za-z0-9]_[A-Za-z0-9]'
re-export: '\b(?:export|import) \*|::\*;|\bextends\b|\bclass \w+\(\w|#include|\bsource '
