// Command robots tells whether a robot may fetch and index a URL, and why.
// Run "robots help" for its commands.
package main

import (
	"os"

	"github.com/robots/robots/cmd/robots/internal/cli"
)

func main() { os.Exit(cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }
