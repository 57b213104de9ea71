package intent_test

import (
	"fmt"
	"log"

	"github.com/robots/robots/agents"
	"github.com/robots/robots/intent"
)

func Example() {
	wanted, err := intent.Parse(`
rules:
  - allow: [/ru/]
  - disallow: ["/*.html$"]`)
	if err != nil {
		log.Fatal(err)
	}
	report := wanted.Test("User-agent: *\nAllow: /ru/\nDisallow: /*.html$\n", agents.Main())
	for _, f := range report.Failures {
		fmt.Printf("%s breaks on %s, by line %d\n\n", f.Pattern, f.URL, f.Verdict.Rule.Line)
	}
	text, err := wanted.Build()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(text)
	// Output:
	// /ru/ breaks on /ru/page.html, by line 3
	//
	// User-agent: *
	// Allow: /ru/*.html$
	// Allow: /ru/
	// Disallow: /*.html$
}
