# Each page exists in three languages, and once more at the root. Only the
# language folders and the home page belong in search.
sitemaps: [https://example.com/sitemap.xml]
rules:
  - allow: [/ru/, /ua/, /en/, /$]
  - disallow: ["/*.html$"]
