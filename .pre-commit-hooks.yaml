- id: robots-lint
  name: robots lint
  description: Find the mistakes in a robots.txt.
  language: golang
  entry: robots lint
  files: (?i)(^|/)robots?\.txt$

- id: robots-fmt
  name: robots fmt
  description: Lay a robots.txt out in one canonical way, changing no verdict.
  language: golang
  entry: robots fmt -w
  files: (^|/)robots\.txt$
