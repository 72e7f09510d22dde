package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"hipicd/cmd/hipicd/doctor"
	"hipicd/cmd/hipicd/inspect"
	"hipicd/internal/clang"
	"hipicd/internal/log"
)

const doctorUsage = `Usage: hipicd doctor [OPTIONS]

Runs a small kernel on each device, and explains each failure with its remedy. It also says how
"hipicd cc" and hipRTC make SPIR-V. The exit status is 1 if there is a problem.
`

// checkup is what `hipicd doctor` finds. Its JSON form is a public interface.
type checkup struct {
	Findings []finding      `json:"findings"`
	Compiler compilerReport `json:"compiler"`
	Problems int            `json:"problems"`
	Working  int            `json:"working_devices"`
	asJSON   bool
}

type finding struct {
	Status string `json:"status"` // ok, note or problem
	Text   string `json:"text"`
	Remedy string `json:"remedy"`
}

type compilerReport struct {
	Clang      string      `json:"clang"`
	Route      clang.Route `json:"route"`
	Translator string      `json:"translator"`
	Headers    string      `json:"headers"`
}

// add also prints the finding at once, since the next may take a while.
func (c *checkup) add(f finding) {
	c.Findings = append(c.Findings, f)
	if c.asJSON {
		return
	}
	fmt.Printf("%-9s%s\n", strings.Replace(f.Status, "problem", "PROBLEM", 1), log.Text(f.Text))
	if f.Remedy != "" {
		fmt.Printf("%-9sremedy: %s\n", "", log.Text(f.Remedy))
	}
}

func (c *checkup) say(status, text string) { c.add(finding{Status: status, Text: text}) }

func (c *checkup) problem(problem, remedy string) {
	c.Problems++
	c.add(finding{"problem", problem, remedy})
}

func (c *checkup) failure(subject, cause string) { c.problem(subject+": "+cause, doctor.Remedy(cause)) }

func diagnose(args []string) error {
	flags := newFlags("hipicd doctor")
	asJSON := flags.Bool("json", false, "print JSON")
	limit := flags.Duration("timeout", time.Minute, "how long a driver may take to load, or to run the kernel")
	if err := parseFlags(flags, doctorUsage, args); err != nil {
		return err
	}
	if err := checkSurveyArguments(flags, *limit); err != nil {
		return err
	}
	c := checkup{asJSON: *asJSON}
	for _, finding := range doctor.ClosedNodes("/dev") {
		c.problem(finding.Problem, finding.Remedy)
	}
	found := survey(*limit)
	for _, driver := range found.Drivers {
		c.checkDriver(driver)
	}
	if err := c.checkDevices(found.visible(), *limit); err != nil {
		return err
	}
	c.checkCompiler()
	if *asJSON {
		if err := printJSON(c); err != nil {
			return err
		}
	}
	if c.Problems > 0 {
		return fmt.Errorf("problems: %d; devices that work: %d", c.Problems, c.Working)
	}
	return nil
}

// checkCompiler finds no problems, since programs run without a compiler.
func (c *checkup) checkCompiler() {
	const users = `"hipicd cc" and hipRTC`
	var tools clang.Toolchain
	path, err := clang.Find()
	if err == nil {
		libraries, _ := libraryFolder() // checkDevices reports that
		tools, _, err = clang.NewToolchain(path, libraries, nil)
	}
	c.Compiler = compilerReport{Clang: path, Route: tools.Route}
	switch text := users + ": " + describeRoute(tools); {
	case err != nil:
		c.Compiler.Route = ""
		c.say("note", users+" will not work: "+err.Error())
	case tools.Route == clang.ByTranslator:
		c.Compiler.Translator = tools.Translator.Path
		c.say("ok", text)
	case tools.ChosenBy != "":
		c.say("note", text)
	default:
		c.add(finding{"note", text, clang.GetTranslator})
	}
	if prefix, release := clang.FindHeaders(nil); release.Major != 0 {
		c.Compiler.Headers = filepath.Join(prefix, "include")
		c.say("ok", fmt.Sprintf("%s: the headers are those of HIP %s, in %s", users, release, c.Compiler.Headers))
	} else {
		c.add(finding{"note", users + " will not work: HIP's headers are not installed", clang.GetHeaders})
	}
}

func (c *checkup) checkDriver(d driverReport) {
	subject := "driver " + d.Name
	switch {
	case d.Status == statusRejected:
		c.problem("manifest "+d.Reason, "correct or remove that file")
	case d.notInstalled:
		c.say("note", fmt.Sprintf("%s: %s is not installed", subject, d.Library))
	case d.Status == statusFailed:
		c.failure(subject, d.Reason)
	case d.Status != statusOK:
		c.say("note", subject+": "+d.Reason)
	case d.Preload != "":
		c.say("note", fmt.Sprintf("%s: the system's libstdc++ is too old for it; use \"hipicd run\", or put %s in LD_PRELOAD", subject, d.Preload))
	}
	for _, warning := range d.Warnings {
		c.say("note", warning)
	}
	for _, device := range d.Devices {
		if device.unusable {
			c.failure(subject+", "+device.Name, device.Reason)
		} else if device.Ordinal == nil {
			c.say("note", fmt.Sprintf("%s, %s: %s", subject, device.Name, device.Reason))
		}
	}
}

func (c *checkup) checkDevices(devices []inspect.Device, limit time.Duration) error {
	if len(devices) == 0 {
		c.problem("programs see no device", "mend what is listed above, or "+doctor.GetDriver)
		return nil
	}
	folder, err := libraryFolder()
	if err != nil {
		return err
	}
	if err := injectLoader(filepath.Join(folder, checkProgram)); err != nil {
		return err
	}
	for _, d := range devices {
		subject := fmt.Sprintf("device %d, %s (%s)", d.Ordinal, d.Name, d.Driver)
		if output, err := tryKernel(folder, d, limit); err != nil {
			c.problem(subject+": "+err.Error(), doctor.Remedy(output))
		} else {
			c.Working++
			c.say("ok", subject+": ran a kernel")
		}
	}
	return nil
}

const checkProgram = "hipicd-check"

// tryKernel runs the kernel in a process that loads all drivers, as a program does.
func tryKernel(folder string, d inspect.Device, limit time.Duration) (string, error) {
	ctx, cancel := context.WithTimeout(context.Background(), limit)
	defer cancel()
	child, output := guardedChild(ctx, filepath.Join(folder, checkProgram), filepath.Join(folder, "libamdhip64.so.7"), strconv.Itoa(d.Ordinal))
	child.Stdin = bytes.NewReader(doctor.Kernel)
	err := child.Run()
	text := string(*output)
	switch named := strings.Contains(text, "device: "); {
	case child.ProcessState == nil:
	case ctx.Err() != nil:
		err = fmt.Errorf("the kernel did not end in %v", limit)
	case named && !strings.Contains(text, fmt.Sprintf("device: %.255s\n", d.Name)):
		err = errors.New("a program gets another device at that ordinal: a driver that loads alone fails beside the others")
	case child.ProcessState.ExitCode() == 1:
		err = fmt.Errorf("%.600s", strings.ReplaceAll(strings.TrimSpace(strings.Replace(text, "device: "+d.Name+"\n", "", 1)), "\n", "; "))
	case err != nil:
		err = explainDeath(child.ProcessState, text)
	}
	return text, err
}
