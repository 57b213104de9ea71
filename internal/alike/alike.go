// Package alike tells which robots read one robots.txt alike, so that work is done once for them.
package alike

import (
	"encoding/binary"

	"github.com/robots/robots"
)

// A Key is equal for policies of one text only if they give every URL the same verdict, on the same grounds.
type Key string

// KeyOf returns the key of a policy: its dialect, and the groups that it obeys or else why it has none.
func KeyOf(policy *robots.Policy) Key {
	key, groups := []byte{byte(policy.Dialect()), 0}, policy.Groups()
	if len(groups) == 0 {
		key[1] = byte(policy.Explain("/").Reason)
	}
	for _, line := range groups {
		key = binary.AppendUvarint(key, uint64(line.Number))
	}
	return Key(key)
}
