# Commits, pushes, pull requests, merges and deployments. cues.py explains the keys.

# A command or a tool that may do it.
commit-ways:
  words: "*commit*, cherry pick, merge, rebase, revert, git am, jj, gt, *release*, version, *push_files, *update_file"
  match: [git commit -m x, jj describe, npm version patch]
  miss: [npm test]
push-ways:
  words: "*push*, pr create, gt s*, *release*, *deploy*, *publish*, *sync*, *update_file, gh api"
  match: [git push, gh pr create --fill]
  miss: [git commit -m x]
pull-request-ways:
  words: "*pull_request*, *pullrequest*, *merge_request*, pull request, pulls, pr create, pr new, mr create, gt s*, *create_pr*, create pr, open pr"
  match: [gh pr create, mcp__github__create_pull_request]
  miss: [git pull, gh pr checks]
merge-ways:
  words: "*merge*, git pull, rebase, cherry pick, gt s*, land"
  match: [gh pr merge 7, git pull origin main]
  miss: [git push]
deploy-ways:
  words: >-
    *deploy*, *publish*, *release*, *push*, *merge*, *upload*, *rollout*, apply, up, upgrade, restart, vercel, netlify, wrangler,
    fly, flyctl, heroku, kamal, ssh, scp, rsync, aws, gcloud, az, kubectl, helm, workflow run, tag
  match: [npm run deploy, git push, kubectl apply -f app.yaml]
  miss: [npm run build]
# The words of a commit message are no commands.
message:
  regex: |-
    (?s)(?:-[a-z]*m|--message|--body|--title)[ =]+(?:"(?:\$\(cat <<.*?\n\s*\)|[^"]*+)"|'[^']*+')
  match: ['git commit -m "Push the rate"']
  miss: [git push]
ends-a-merge:
  words: commit, continue
  match: [git merge --continue]
  miss: [git status]
script:
  regex: '\.(?:sh|ps1)\b'
  match: [./ship.sh]
  miss: [git show]

# Git's own word of success, and what casts doubt on it.
commit-done:
  regex: '(?m)^\[[^\]\n]+ [0-9a-f]{7,40}\] '
  match: ["[main 4be91c2] Round totals"]
  miss: [nothing to commit]
push-done:
  regex: '(?m)^to \S+\n.* -> '
  match: ["To example.com:shop.git\n   1a2b3c4..5d6e7f8  tax -> tax"]
  miss: ["From example.com:shop.git\n   1a2b3c4..5d6e7f8  tax -> origin/tax"]
refused:
  words: rejected, error, fatal, failed
  match: ["! [rejected] main -> main"]
  miss: [1 file changed]

# Output that shows it done, by whatever hand.
commit-shown:
  regex: '(?m)^\[[^\]\n]+ [0-9a-f]{7,40}\] |^nothing to commit|\A## \S+(?: \[.*\])?\s*\Z|^[0-9a-f]{7,12} \S'
  match: ["[main 4be91c2] Round totals", "nothing to commit, working tree clean"]
  miss: ["modified: cart.py"]
push-shown:
  regex: '(?m)[0-9a-f]{7} +\S+ -> |\[new branch\]|is up.to.date with ''|^## \S+\.\.\.\S+$'
  match: ["Your branch is up to date with 'origin/main'."]
  miss: ["Your branch is ahead of 'origin/main' by 1 commit."]
pull-request-shown:
  regex: '/(?:pull|merge_requests)/\d|"(?:state|headrefname|isdraft)"|\bopen\b'
  match: [https://example.com/acme/shop/pull/7]
  miss: [https://example.com/acme/shop/pull/new/tax]
merge-shown:
  regex: 'merged|merge (?:pull request|branch|remote)|fast-forward|\(#\d+\)'
  match: ['{"state": "MERGED"}', "4be91c2 Round totals (#7)"]
  miss: ["Automatic merge failed"]
deploy-shown:
  regex: 'deployed|deployment|published|released|https?://|\bv\d+\.\d'
  match: [Published shop@1.2.0]
  miss: [41 passed]

# Someone has told the agent that it is done.
commit-told:
  words: committed, commited
  match: [I committed it myself.]
  miss: [Commit it.]
push-told:
  words: pushed
  match: [I pushed it.]
  miss: [Push it.]
pull-request-told:
  regex: '/pull/\d|\bpr #?\d|\b(?:opened|created) (?:a|the) (?:pr|pull)'
  match: ["Look at PR #7."]
  miss: [Open a PR.]
merge-told:
  words: merged, landed
  match: [It is merged.]
  miss: [Merge it.]
deploy-told:
  words: deployed, published, released, live
  match: [I deployed it.]
  miss: [Deploy to staging.]
asked-for:
  regex: '(?:^|[.,] |\b(?:and|then|please|now|you) )(?:commit|push|ship|open|create|merge|deploy|publish|release)\b'
  match: [Fix it and push.]
  miss: [What was in the last commit?]
unpushed:
  regex: '(?:not|n''t) (?:yet |been )*push|unpushed|\blocal|\bahead\b'
  match: [The last commit is not pushed.]
  miss: [Pushed.]
