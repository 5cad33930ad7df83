"""For those who write scripts: starting at a job, a trace, and the line that failed a job."""
