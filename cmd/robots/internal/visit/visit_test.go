package visit_test

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"testing"

	"github.com/robots/robots/cmd/robots/internal/visit"
	"github.com/robots/robots/fetch"
)

// A web stands in for the network: it answers by address, and notes what was asked.
type web struct {
	headers map[string]http.Header
	asked   []string
}

func (w *web) RoundTrip(req *http.Request) (*http.Response, error) {
	user, _, _ := req.BasicAuth()
	w.asked = append(w.asked, strings.TrimSpace(visit.Address(req)+" "+user))
	resp := &http.Response{StatusCode: http.StatusOK, Header: w.headers[visit.Address(req)], Body: io.NopCloser(strings.NewReader("")), Request: req}
	if resp.Header.Get("Location") != "" {
		resp.StatusCode = http.StatusFound
	}
	return resp, nil
}

func (*web) LookupNetIP(_ context.Context, _, host string) ([]netip.Addr, error) {
	if strings.HasPrefix(host, "inner.") {
		return []netip.Addr{netip.MustParseAddr("10.0.0.1")}, nil
	}
	return []netip.Addr{netip.MustParseAddr("11.0.0.1")}, nil
}

// get visits the addresses in turn, and returns how many answers the last got.
func (w *web) get(t *testing.T, addresses ...string) (answers int, err error) {
	t.Helper()
	v, err := visit.New(fetch.New(fetch.Options{UserAgent: "test", Transport: w, Resolver: w}), addresses[0])
	if err != nil {
		t.Fatal(err)
	}
	for _, address := range addresses {
		chain, err := v.Get(t.Context(), address) //nolint:bodyclose // the bodies are strings
		if answers = len(chain); err != nil {
			return 0, err
		}
	}
	return answers, nil
}

func to(address string) http.Header { return http.Header{"Location": {address}} }

func TestPasswordStaysAtItsSite(t *testing.T) {
	w := &web{headers: map[string]http.Header{
		"http://a.test/": to("https://a.test/"), "https://a.test/": to("https://a.test:8443/"), "https://a.test:8443/": to("https://b.a.test/"),
	}}
	answers, err := w.get(t, "http://ann:secret@A.test")
	want := []string{"http://a.test/ ann", "https://a.test/ ann", "https://a.test:8443/", "https://b.a.test/"}
	if err != nil || answers != 4 || !slices.Equal(w.asked, want) {
		t.Errorf("asked %q, with %v", w.asked, err)
	}
}

func TestAddressesAsTyped(t *testing.T) {
	w := &web{}
	_, err := w.get(t, "https://чай.test/я b?я#top", "https://a.test/100%?a")
	if want := []string{"https://xn--80as4b.test/%D1%8F%20b?%D1%8F", "https://a.test/100%?a"}; err != nil || !slices.Equal(w.asked, want) {
		t.Errorf("asked %q, with %v", w.asked, err)
	}
}

func TestPublicSiteCannotLeadInside(t *testing.T) {
	for _, addresses := range [][]string{{"https://a.test/away"}, {"https://a.test/", "https://inner.a.test/"}} {
		w := &web{headers: map[string]http.Header{"https://a.test/away": to("https://inner.a.test/")}}
		if _, err := w.get(t, addresses...); !errors.Is(err, fetch.ErrPrivate) || len(w.asked) != 1 {
			t.Errorf("asked %q, with %v", w.asked, err)
		}
	}
}

func TestLoopEnds(t *testing.T) {
	w := &web{headers: map[string]http.Header{"https://a.test/": to("/")}}
	if answers, err := w.get(t, "https://a.test/"); err != nil || answers != visit.MaxRedirects+1 {
		t.Errorf("got %d answers, and %v", answers, err)
	}
}

func TestUnaskedEncodingIsAnError(t *testing.T) {
	w := &web{headers: map[string]http.Header{"https://a.test/": {"Content-Encoding": {"br"}}}}
	if _, err := w.get(t, "https://a.test/"); err == nil {
		t.Error("the body would be read as text")
	}
}
