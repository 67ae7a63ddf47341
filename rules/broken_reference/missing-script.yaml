version: 2
category: broken_reference
message: No package in the repository has this script.
explanation: |
  A reader, or an agent, will type the command as it stands. It is looked for in every
  `package.json` of the repository.
weight: 0.92
needs: repo
backed-by: script
method: read the scripts in package.json
scope: code
signals: {order: 1, requirement: 1, admission: 1, reported: 1, manual: 1}
# `yarn run` and `bun run` also start installed programs, whose names hold no colon.
regex:
  - '`(?P<runner>p?npm run(?:-script)?) (?P<name>[a-z][\w:.-]{0,60}+)(?: (?![^`]{0,100}(?:--if-present|--prefix))[^`]{0,100}+)?`'
  - '`(?P<runner>(?:pnpm|yarn|bun)(?: run)?) (?P<name>[a-z][\w-]{0,30}+:[\w:-]{1,40}+)(?: [^`]{0,100}+)?`'
fix: fixes/missing-reference.j2
examples:
  flag:
    - Run `npm run typecheck` before you push.
    - "`yarn test:e2e --headed` opens a browser."
  pass:
    - Run `npm install` first.
    - Run `yarn run tsc`.
    - Run `npm run <script>`.
    - Run `npm run lint --if-present`.
