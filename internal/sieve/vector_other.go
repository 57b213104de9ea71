//go:build !amd64 || purego

package sieve

func mask(s *Sieve, text string) uint64 { return maskPortable(s, text) }

func fillBlocks(_ *Ends, _ string, from int) (n, next int) { return 0, from }
