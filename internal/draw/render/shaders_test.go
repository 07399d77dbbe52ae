package render

import (
	"regexp"
	"testing"
)

func TestShadersUseNoDeprecatedImageRead(t *testing.T) {
	files, err := shaderFiles.ReadDir(".")
	if err != nil || len(files) == 0 {
		t.Fatal("found no shaders", err)
	}
	deprecated := regexp.MustCompile(`imageSrc[1-3](Unsafe)?At\(`)
	for _, file := range files {
		source, _ := shaderFiles.ReadFile(file.Name())
		if found := deprecated.Find(source); found != nil {
			t.Errorf("%s calls %s", file.Name(), found)
		}
	}
}

func TestShadersCompile(t *testing.T) {
	if _, err := compileShaders(); err != nil {
		t.Fatal(err)
	}
	for kind, compile := range compileShadings {
		if _, err := compile(); err != nil {
			t.Fatal(kind, err)
		}
	}
}
