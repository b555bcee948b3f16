package worker

import (
	"cmp"
	"context"
	"runtime"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
)

// maxWorkers bounds the memory of a check on a machine with many cores. Each
// worker may use them all.
const maxWorkers = 8

// graceAfter is how long after its time limit a worker may take to confirm, prove and report what it has.
func graceAfter(limit time.Duration) time.Duration { return max(15*time.Second, limit/2) }

// Run checks each job in a worker and returns the outcomes in the jobs' order.
// A worker takes job after job, and is replaced only if one ends it. done is
// called after each job, never by two goroutines at once. No worker outlives the call.
func Run(ctx context.Context, setup Setup, jobs []Job, done func()) ([]Outcome, error) {
	setup.Limits.Time = cmp.Or(setup.Limits.Time, DefaultTime)
	setup.Limits.Memory = cmp.Or(setup.Limits.Memory, DefaultMemory)
	queue := make(chan int, len(jobs))
	for i := range jobs {
		queue <- i
	}
	close(queue)

	outcomes := make([]Outcome, len(jobs))
	var reporting sync.Mutex
	group, ctx := errgroup.WithContext(ctx)
	for range min(len(jobs), runtime.GOMAXPROCS(0), maxWorkers) {
		group.Go(func() (err error) {
			w := process{setup: setup, grace: graceAfter(setup.Limits.Time)}
			defer func() { _ = w.stop() }() // it has answered, so how it ends is no news
			for i := range queue {
				if outcomes[i], err = w.do(ctx, jobs[i]); err != nil {
					return err
				}
				reporting.Lock()
				done()
				reporting.Unlock()
			}
			return nil
		})
	}
	return outcomes, group.Wait()
}
