package release

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"html"
	"image"
	"regexp"

	"github.com/tc-hib/winres"
	winversion "github.com/tc-hib/winres/version"

	"milligan/internal/dev/site"
	"milligan/sprites"
)

const desktopEntry = `[Desktop Entry]
Type=Application
Name=Milligan
GenericName=Solitaire
Comment=Play Miss Milligan, the two-deck solitaire
Exec=milligan %f
Icon=milligan
Terminal=false
Categories=Game;CardGame;
Keywords=patience;cards;
StartupWMClass=milligan
`

func addLinux(files site.Files, program []byte) {
	files["milligan"] = program
	files["milligan.desktop"] = []byte(desktopEntry)
	files["milligan.png"] = site.Icon(256, false)
}

// withResources gives a Windows program the icon, name and version that Explorer shows.
func withResources(program []byte, version string) ([]byte, error) {
	var images []image.Image
	for _, size := range []int{16, 24, 32, 48, 64, 256} {
		images = append(images, sprites.AppIcon(size, false))
	}
	icon, err := winres.NewIconFromImages(images)
	if err != nil {
		return nil, err
	}
	var info winversion.Info
	info.SetFileVersion(numericVersion(version))
	info.SetProductVersion(numericVersion(version))
	var resources winres.ResourceSet
	err = errors.Join(
		info.Set(winres.LCIDNeutral, winversion.ProductName, "Milligan"),
		info.Set(winres.LCIDNeutral, winversion.FileDescription, "Milligan"),
		info.Set(winres.LCIDNeutral, winversion.ProductVersion, version),
		info.Set(winres.LCIDNeutral, winversion.OriginalFilename, "milligan.exe"),
		resources.SetIcon(winres.ID(1), icon),
	)
	if err != nil {
		return nil, err
	}
	resources.SetVersionInfo(info)

	var exe bytes.Buffer
	err = resources.WriteToEXE(&exe, bytes.NewReader(program))
	return exe.Bytes(), err
}

const infoPlist = `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
<dict>
	<key>CFBundleName</key><string>Milligan</string>
	<key>CFBundleIdentifier</key><string>games.milligan.solitaire</string>
	<key>CFBundleExecutable</key><string>milligan</string>
	<key>CFBundleIconFile</key><string>milligan.icns</string>
	<key>CFBundlePackageType</key><string>APPL</string>
	<key>CFBundleInfoDictionaryVersion</key><string>6.0</string>
	<key>CFBundleShortVersionString</key><string>%[1]s</string>
	<key>CFBundleVersion</key><string>%[1]s</string>
	<key>CFBundleGetInfoString</key><string>Milligan %[2]s</string>
	<key>LSApplicationCategoryType</key><string>public.app-category.card-games</string>
	<key>NSHighResolutionCapable</key><true/>
</dict>
</plist>
`

// macReadMe lies beside the app, as macOS refuses to open it before it can say anything itself.
const macReadMe = `Opening Milligan for the first time

Milligan is not signed or notarised with Apple. After a download, macOS says
that it "is damaged" or that its developer cannot be verified. If you trust
where you got it from:

1. Move Milligan.app to Applications.
2. Open Terminal, paste this line, and press Return:

   xattr -dr com.apple.quarantine /Applications/Milligan.app

3. Open Milligan as usual.

The line removes the mark that macOS puts on a download, from this app alone.
`

func addMac(files site.Files, program []byte, version string) {
	const contents = "Milligan.app/Contents/"
	files[contents+"Info.plist"] = fmt.Appendf(nil, infoPlist, numericVersion(version), html.EscapeString(version))
	files[contents+"MacOS/milligan"] = program
	files[contents+"Resources/milligan.icns"] = iconICNS()
	files["Read me first.txt"] = []byte(macReadMe)
}

// iconICNS returns the icon in Apple's container: tagged chunks inside one more.
func iconICNS() []byte {
	chunk := func(tag string, body []byte) []byte {
		return append(binary.BigEndian.AppendUint32([]byte(tag), uint32(8+len(body))), body...)
	}
	var chunks []byte
	for i, tag := range []string{"ic11", "ic12", "ic07", "ic08", "ic09", "ic10"} { // 32 pixels, and each twice the last
		chunks = append(chunks, chunk(tag, site.Icon(32<<i, false))...)
	}
	return chunk("icns", chunks)
}

// numericVersion returns the "1.2.3" of a tag, as Windows and macOS take only that.
func numericVersion(version string) string {
	if match := regexp.MustCompile(`^v?(\d+\.\d+\.\d+)`).FindStringSubmatch(version); match != nil {
		return match[1]
	}
	return "0.0.0"
}
