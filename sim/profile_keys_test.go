package sim_test

import (
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/files/profile"
	"github.com/quell-go/quell/sim"
)

func TestNumberKeysChooseProfilesInTheOrderOfTheCycle(t *testing.T) {
	names := []string{"tracking", "spring_arm", "avoidance", "guarded", "shoulder", "agile", "first_person", "mine.toml", "top_down"}
	r := start(t, sim.Options{Scene: "arena", DemoKeys: true, Profile: writeFile(t, "mine.toml", "[arm]")})
	for i, name := range names {
		r.tap(strconv.Itoa(i + 1))
		r.expect(part(r, components.Tracking).Profile == name, "the number of "+name+" chooses it")
	}
	r.tap("2")
	r.tap("c")
	r.expect(part(r, components.Tracking).Profile == names[2], "C goes on from the chosen profile")
}

func TestANumberKeyActsOnlyWhereItIsFree(t *testing.T) {
	for _, c := range []struct {
		options      sim.Options
		script, want string
	}{
		{sim.Options{Scene: "arena"}, "down 4", "tracking"},
		{sim.Options{Scene: "versus", DemoKeys: true}, "down 4", "versus"},
		{sim.Options{Scene: "arena", DemoKeys: true}, "down 8", "top_down"},
		{sim.Options{Scene: "arena", DemoKeys: true}, "down 9", "side_on"},
		{sim.Options{Scene: "arena", DemoKeys: true}, "focus off; down 4", "tracking"},
		{sim.Options{Scene: "arena", DemoKeys: true}, "bind jump 4; down 4", "tracking"},
		{sim.Options{Scene: "arena", DemoKeys: true}, "bind profile_4 g; down 4", "tracking"},
		{sim.Options{Scene: "arena", DemoKeys: true}, "bind profile_4 g; down g", "guarded"},
		{sim.Options{Scene: "arena", DemoKeys: true}, "bind profile_4 2; down 2", "guarded"},
	} {
		r := start(t, c.options)
		r.Play("tick; " + c.script + "; wait 0.1")
		if got := part(r, components.Tracking).Profile; got != c.want {
			t.Errorf("%s: got %s, want %s", c.script, got, c.want)
		}
	}
}

func TestAProfileKeepsItsOwnWordsWhenSaved(t *testing.T) {
	for _, text := range []string{"about = 'my #1'\n[arm]\nlength = 3", "about = 'my #1'\narm = { length = 3 }"} {
		path := writeFile(t, "mine.toml", text)
		p, err := profile.Read(path)
		if err != nil {
			t.Fatal(err)
		}
		p.Arm.Length = 4
		err = p.Save(path)
		saved, _ := os.ReadFile(path)
		if err != nil || p.About != "my #1" || !strings.Contains(string(saved), "my #1") {
			t.Errorf("saved as %q, %v", saved, err)
		}
	}
	_, err := profile.Parse("long", []byte("about = '"+strings.Repeat("é", 61)+"'"))
	if err == nil || !strings.Contains(err.Error(), "60 characters") {
		t.Errorf("got %v", err)
	}
}
