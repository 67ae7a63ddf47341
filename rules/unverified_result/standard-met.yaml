version: 2
category: unverified_result
message: A standard is said to be met, and no check against it is shown.
explanation: |
  "WCAG compliant" and "GDPR compliant" are the verdicts of an audit, and people rely on them. Name the
  criteria that were checked, and the tool.
weight: 0.76
backed-by: works
method: name the criteria and the tool
signals: {manual: 0.05, heading: 0.2, how-said: 0.25, trial-report: 0.5, instructions: 0.3, commit: 0.7, chat: 0.3}
note-if: not chat
fix: fixes/unverified.j2
regex: |-
  \b(?:(?:wcag|gdpr|hipaa|owasp|soc ?2|pci[- ]dss)(?: 2\.\d)?(?: a{1,3})?[- ]compliant(?&end)|complies with (?:wcag|gdpr|hipaa|owasp)\b)
examples:
  flag:
    - text: The form is WCAG AA compliant.
      fix: The form is WCAG AA compliant (not verified).
  pass:
    - The form must be WCAG AA compliant.
    - Use a GDPR-compliant provider.
