// Package release makes the archives that players download.
//
// It needs only Go, on any system. The same sources, version and date always
// give the same bytes.
package release

import (
	"crypto/sha256"
	"fmt"
	"time"

	"milligan/internal/dev/project"
	"milligan/internal/dev/site"
)

// Targets are the systems that a release covers, the web among them.
func Targets() []project.Target {
	var targets []project.Target
	for _, system := range []string{"linux", "windows", "darwin"} {
		targets = append(targets, project.Target{OS: system, Arch: "amd64"}, project.Target{OS: system, Arch: "arm64"})
	}
	return append(targets, project.Web)
}

// Release is one version of the checkout at Root.
type Release struct {
	Root    string
	Version string
	Date    time.Time // of every file in an archive
}

// Archive is a file to download. It unpacks into one folder of its own name.
type Archive struct {
	Name string
	Data []byte
}

// Checksum returns the archive's line for "sha256sum --check".
func (a Archive) Checksum() string {
	return fmt.Sprintf("%x  %s\n", sha256.Sum256(a.Data), a.Name)
}

// Build compiles and packs the game for a target.
func (r Release) Build(target project.Target) (Archive, error) {
	files, err := r.files(target)
	if err != nil {
		return Archive{}, err
	}
	platform, format := target.OS+"-"+target.Arch, zipFile
	switch target.OS {
	case "linux":
		format = tarball
	case "darwin":
		platform = "macos-" + target.Arch
	case "js":
		platform = "web"
	}
	folder := "milligan-" + r.Version + "-" + platform
	return format(folder, tree(folder, r.Date, files))
}

// files returns all that a target's archive holds.
func (r Release) files(target project.Target) (site.Files, error) {
	if target == project.Web {
		return site.Build(r.Root, r.Version, site.Options{})
	}
	build := project.Build{Target: target, Version: r.Version}
	if target.OS == "windows" {
		build.Linker = []string{"-H=windowsgui"} // See package console.
	}
	program, err := project.Compile(r.Root, build)
	if err != nil {
		return nil, err
	}
	notices, err := project.Notices(r.Root, target, ".")
	if err != nil {
		return nil, err
	}
	files := site.Files{project.NoticesFile: notices}
	switch target.OS {
	case "linux":
		addLinux(files, program)
	case "darwin":
		addMac(files, program, r.Version)
	case "windows":
		files["milligan.exe"], err = withResources(program, r.Version)
	}
	return files, err
}
