# Products stay in search. The cart, accounts and sorted lists stay out.
sitemaps: [https://shop.example/sitemap.xml]
clean-param: [ref&utm_referrer]
rules:
  - disallow: ["/*?sort=", "/*&sort="]
  - disallow: [/cart$, /cart/, "/cart?", /account/, /корзина/]
  - allow: [/]
