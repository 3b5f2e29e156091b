//go:build !js

package words

import (
	"embed"
	"io/fs"
	"path"
	"strings"
)

//go:embed languages/*.json
var files embed.FS

// Files returns each translation's file by its tag, for Load. The page has
// none built in: it fetches the one that it needs.
func Files() map[string][]byte {
	names, _ := fs.Glob(files, "languages/*.json") // embedded files cannot fail to be read
	byTag := map[string][]byte{}
	for _, name := range names {
		byTag[strings.TrimSuffix(path.Base(name), ".json")], _ = files.ReadFile(name)
	}
	return byTag
}
