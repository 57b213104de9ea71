// Package meta reads what a page itself tells robots: <meta name="robots">,
// X-Robots-Tag, rel="nofollow" and Yandex's <noindex>.
//
//	page, err := meta.Read(resp.Body, resp.Header.Get("Content-Type"))
//	tags := append(meta.Header(resp.Header), page.Tags...)
//	rules := meta.For(agents.Named("ExampleBot"), tags)
//	rules.Index.Allowed
//
// [Read] makes one pass over a page in any charset, and in that pass also
// collects what a crawler needs next: links, the canonical address and, with
// [ReadText], the text. It runs no scripts, takes time linear in the page and
// reads at most [MaxSize] bytes.
//
// [For] settles conflicts as the robot's engine does: Yandex takes the looser
// of two directives, and every other engine the stricter.
package meta
