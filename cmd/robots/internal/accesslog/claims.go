package accesslog

import (
	"strings"

	"github.com/robots/robots/agents"
)

// A claim is who a header says that the client is.
type claim struct {
	key, spelling string
	robot         agents.Robot
	era           era // of its last request
}

func newClaim(name string) *claim {
	robot := robotNamed(name)
	if robot.Operator != "" {
		return &claim{key: strings.ToLower(robot.Token), robot: robot}
	}
	return &claim{key: strings.ToLower(name), spelling: name, robot: robot}
}

// claims remember the headers that one scanner has met, since to identify one
// costs as much as many lines. When full, they start again.
type claims struct {
	browser          *claim
	byHeader, byName map[string]*claim
	isBrowser        map[string]bool // by shape
	shape            []byte
	size, room       int // bytes
}

const entryCost, claimCost = 64, 512

func newClaims(room int) claims {
	return claims{
		browser: newClaim(Browser), room: room,
		byHeader: map[string]*claim{}, byName: map[string]*claim{}, isBrowser: map[string]bool{},
	}
}

func (c *claims) of(header string) *claim {
	header = clip(header, maxHeader)
	if known := c.byHeader[header]; known != nil {
		return known
	}
	if c.size > c.room {
		*c = newClaims(c.room)
	}
	found := c.browser
	if !c.shapedLikeBrowser(header) {
		found = c.named(identify(header))
	}
	c.byHeader[strings.Clone(header)] = found
	c.size += entryCost + len(header)
	return found
}

// shapedLikeBrowser asks once for all the headers that differ only in their versions.
func (c *claims) shapedLikeBrowser(header string) bool {
	c.shape = append(c.shape[:0], header...)
	for i, b := range c.shape {
		if b-'0' <= 9 {
			c.shape[i] = '0'
		}
	}
	is, known := c.isBrowser[string(c.shape)]
	if !known {
		shape := string(c.shape)
		// The first two spare a second look at most robots.
		is = strings.HasPrefix(shape, "Mozilla/") && !strings.Contains(shape, "compatible") && identify(shape) == Browser
		c.isBrowser[shape] = is
		c.size += entryCost + len(shape)
	}
	return is
}

func (c *claims) named(name string) *claim {
	if name == Browser {
		return c.browser
	}
	found := c.byName[name]
	if found == nil {
		name = strings.Clone(name)
		found = newClaim(name)
		c.byName[name] = found
		c.size += claimCost
	}
	return found
}
