# Times the R originals. Reads one task a line from standard input, and writes one line of figures for each.
# Reading the counts and loading the packages are left out of the time.

source("tests/bench/oracle.R")
for (package in c("edgeR", "DESeq", "DESeq2", "NOISeq", "mixtools", "locfit")) quietly(loadNamespace(package))

tasks <- utils::read.delim(file("stdin"), colClasses = "character")
tables <- lapply(stats::setNames(nm = unique(tasks$counts)), read_counts)

for (i in seq_len(nrow(tasks))) {
  task <- tasks[i, ]
  sides <- strsplit(c(task$baseline, task$cases), ",")
  group <- factor(rep(c("baseline", "case"), lengths(sides)))
  arguments <- list(tables[[task$counts]][, unlist(sides)], group)
  if (nzchar(task$bcv)) arguments$bcv <- as.numeric(task$bcv)
  gc(reset = TRUE)
  time <- system.time(do.call(task$method, arguments), gcFirst = FALSE)
  memory <- gc()
  cat(time[["user.self"]] + time[["sys.self"]], sum(memory[, ncol(memory)]) * 2^20, "\n")
}
