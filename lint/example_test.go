package lint_test

import (
	"fmt"
	"log"

	"github.com/robots/robots/lint"
)

func ExampleLint() {
	const text = "User-agent: *\nDisallow: admin/\nDisallow: /*order\n"
	for _, f := range lint.Lint(text, lint.Options{URLs: []string{"/voice-recorder"}}) {
		fmt.Printf("line %d: %v: %s, as on %s\n", f.Line, f.Severity, f.Check, f.URL)
	}
	// Output:
	// line 2: error: bad-pattern, as on /admin/
	// line 3: warning: prefix-trap, as on /voice-recorder
}

func ExampleMend() {
	const text = "User-agent: *\nAllow: /ru/\nDisallow: /*.html$\n"
	mended, fixed := lint.Mend(text, lint.Options{}, true)
	fmt.Println("# mended", fixed[0].Check)
	fmt.Print(mended)
	// Output:
	// # mended readers-disagree
	// User-agent: *
	// Allow: /ru/*.html$
	// Allow: /ru/
	// Disallow: /*.html$
}

func ExampleFormat() {
	formatted, err := lint.Format("user-agent:GPTBot\ndisallow:/\nUSER-AGENT: *\n\n  Disallow:/tmp/   # scratch")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(formatted)
	// Output:
	// User-agent: GPTBot
	// Disallow: /
	//
	// User-agent: *
	// Disallow: /tmp/ # scratch
}
