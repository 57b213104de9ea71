package diff_test

import (
	"fmt"

	"github.com/robots/robots"
	"github.com/robots/robots/diff"
)

func ExamplePolicies() {
	before := robots.Parse("User-agent: *\nDisallow: /cart/\n").For("ExampleBot")
	after := robots.Parse("User-agent: *\nDisallow: /cart\n").For("ExampleBot")

	result := diff.Policies(before, after)
	fmt.Println(result.Outcome)
	for _, change := range result.Changes {
		fmt.Println(change.URL, change.New.Rule)
	}
	// Output:
	// different
	// /cart Disallow: /cart
}

func ExampleFiles() {
	before := "User-agent: *\nDisallow: /a\nDisallow: /b\n"
	after := "# tidied\nUser-agent: *\nDisallow: /b*\nDisallow: /a\nDisallow: /a/old\n"
	fmt.Println(diff.Files(before, after, diff.Robots(before, after)).Outcome)
	// Output: equal
}
