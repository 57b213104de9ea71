package main

import (
	"strings"
	"testing"
)

func TestTransportFetchesAllThatIsOpenAndNothingElse(t *testing.T) {
	for _, trial := range trials {
		want := tally{robots: 1, open: strings.Count(strings.Join(trial.visits, " "), "/open")}
		if got := trial.run(withTransport()); got != want {
			t.Errorf("%s: got %+v, want %+v", trial.name, got, want)
		}
	}
}

// Otherwise a trial would show nothing.
func TestOwnCheckFailsEachTrial(t *testing.T) {
	for _, trial := range trials {
		if trial.run(withOwnCheck()).unwanted == 0 {
			t.Errorf("%s: colly alone obeys", trial.name)
		}
	}
}
