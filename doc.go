// Package robots reads robots.txt as each engine does, and answers whether a
// robot may fetch a URL, and why.
//
//	policy := robots.Parse(text).For("ExampleBot")
//	policy.Allowed("https://example.com/a?b=1")
//
// [Parse] follows RFC 9309. The other [Dialect] values read a file as Google,
// Yandex or older robots do.
//
// Parsing accepts any bytes and never fails. It reads at most [MaxSize] of
// them; [File.Flaw] says when a file was cut, or holds nothing for a dialect.
//
// A URL is judged as a robot would request it: see [Dialect.Path].
//
// [File.For] takes time linear in the text. A verdict never backtracks: at
// worst it costs the length of the path times the length of the rules. Every
// type is safe for concurrent use.
package robots
