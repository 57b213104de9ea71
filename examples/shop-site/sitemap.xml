<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
  <url><loc>https://shop.example/</loc></url>
  <url><loc>https://shop.example/en/</loc></url>
  <url><loc>https://shop.example/en/teas.html</loc></url>
  <url><loc>https://shop.example/en/teas/assam.html</loc></url>
  <url><loc>https://shop.example/en/teas/fireweed.html</loc></url>
  <url><loc>https://shop.example/en/sale.html</loc></url>
  <url><loc>https://shop.example/cartons/</loc></url>
  <url><loc>https://shop.example/ru/</loc></url>
  <url><loc>https://shop.example/ru/about/</loc></url>
  <url><loc>https://shop.example/ru/%D1%87%D0%B0%D0%B9/</loc></url>
  <url><loc>https://shop.example/ru/%D1%87%D0%B0%D0%B9/%D0%B0%D1%81%D1%81%D0%B0%D0%BC/</loc></url>
  <url><loc>https://shop.example/ru/%D1%87%D0%B0%D0%B9/%D0%B8%D0%B2%D0%B0%D0%BD-%D1%87%D0%B0%D0%B9/</loc></url>
  <url><loc>https://shop.example/ru/delivery.htm</loc></url>
  <url><loc>https://shop.example/ua/</loc></url>
</urlset>
