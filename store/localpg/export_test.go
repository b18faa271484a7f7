package localpg

import embedded "github.com/fergusstrange/embedded-postgres/v2"

func (c Config) WithProvider(provider embedded.BinaryProvider) Config {
	c.provider = provider
	return c
}

var FindBinaries = findBinaries
