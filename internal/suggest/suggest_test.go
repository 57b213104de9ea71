package suggest

import "testing"

func TestClosest(t *testing.T) {
	known := []string{"Googlebot", "GPTBot", "seo", "search"}
	for word, want := range map[string]string{"gooogelbot": "", "GoogleBto": "Googlebot", "GTBot": "GPTBot", "serch": "search", "serach": "search", "sea": "", "ExampleBot": ""} {
		if got, ok := Closest(word, known); got != want || ok != (want != "") {
			t.Errorf("%s: got %q, want %q", word, got, want)
		}
	}
}
