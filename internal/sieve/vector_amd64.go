//go:build !purego

package sieve

import "golang.org/x/sys/cpu"

var hasVectors = cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2 && cpu.X86.HasPOPCNT //nolint:unused // the assembly reads it

//go:noescape
func mask(s *Sieve, text string) uint64

// fillBlocks does Fill 64 bytes at a time. It leaves the last byte of text, and
// all of a text too short for one block.
//
//go:noescape
func fillBlocks(e *Ends, text string, from int) (n, next int)
