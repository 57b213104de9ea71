// Package fetch obeys robots.txt over HTTP. One line makes a polite client:
//
//	client := fetch.HTTPClient("ExampleBot/1.0 (+https://example.com/bot)")
//
// It reads each site's robots.txt once, checks every request and every hop of
// a redirect, keeps the pace that the site asks for, and returns a [*Refusal]
// for a request that it does not send.
//
// A [Client] gives the same answers to a crawler that schedules for itself,
// and shares them with other processes through a [Store].
//
// [Client.Fetch] and [Response.Access] are for tools: they show how a file was
// served, and what each engine makes of that.
package fetch
