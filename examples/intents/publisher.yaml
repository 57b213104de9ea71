# In search, but not in AI training.
sitemaps: [https://news.example/sitemap.xml]
rules:
  - robots: [ai-training]
    disallow: [/]
  - disallow: [/drafts/]
    allow: [/]
    content-signal: search=yes, ai-input=yes, ai-train=no
