version: 2
category: broken_reference
message: This comment hides no finding.
explanation: |
  An ignore comment that hides nothing today will hide a real finding one day. It is often left
  behind by a rewrite, or names its rule wrongly.
found-by: ignore-comments
method: delete this comment
examples:
  flag:
    - |
      <!-- overclaim: ignore -->
      The parser reads UTF-8.
  pass:
    - |
      <!-- overclaim: ignore guessed-diagnosis -- quoted from the ticket -->
      I think the issue is in the config.
