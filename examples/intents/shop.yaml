# Products stay in search. The cart, the back office and search results stay out.
sitemaps: [https://shop.example/sitemap.xml]
rules:
  - allow: [/search/popular]
  - disallow: [/admin/, /search]
  - disallow: [/cart$, /cart/, "/cart?"]
  - allow: [/]
