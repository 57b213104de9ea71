package visit

import (
	"net/http"
	"net/url"
	"strings"

	"github.com/robots/robots/fetch"
)

// A Login is the user and password in an address that the user typed, if it has
// any. They go only to that origin and its https twin. The zero value has none.
type Login struct {
	origin string
	user   *url.Userinfo
}

// LoginOf returns the login in start, or why that is no site's address.
func LoginOf(start string) (Login, error) {
	origin, err := fetch.Origin(start)
	if err != nil {
		return Login{}, err
	}
	login := Login{origin: origin}
	scheme, rest, _ := strings.Cut(start, "://")
	if site, err := url.Parse(scheme + "://" + rest[:strings.IndexAny(rest+"/", "/?#")]); err == nil {
		login.user = site.User
	}
	return login, nil
}

// Site returns the origin of address, with the user and password if they belong there.
func (l Login) Site(address string) string {
	origin, _ := fetch.Origin(address)
	if l.belongs(origin) {
		return strings.Replace(origin, "://", "://"+l.user.String()+"@", 1)
	}
	return origin
}

// Sign returns req, or a copy with the user and password if they belong there.
func (l Login) Sign(req *http.Request) *http.Request {
	if origin, _ := fetch.Origin(Address(req)); l.belongs(origin) {
		password, _ := l.user.Password()
		req = req.Clone(req.Context())
		req.SetBasicAuth(l.user.Username(), password)
	}
	return req
}

func (l Login) belongs(origin string) bool {
	return l.user != nil && (origin == l.origin || origin == strings.Replace(l.origin, "http:", "https:", 1))
}
