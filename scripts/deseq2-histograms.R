# Writes core/methods/deseq2/histograms.hpp from base R's generators. From the project's root:
#   Rscript scripts/deseq2-histograms.R
# Each line is one histogram of ln(chi-square / df) + normal noise: 40 counts of two base-64 digits from "0" up.
line <- function(variance, df) {
  values <- log(rchisq(1e4, df)) + rnorm(1e4, 0, sqrt(variance)) - log(df)
  counts <- hist(values[abs(values) < 10], breaks = -20:20 / 2, plot = FALSE)$counts
  stopifnot(counts < 64^2)
  intToUtf8(48 + rbind(counts %/% 64, counts %% 64))
}
lines <- sapply(1:3, function(df) {
  set.seed(2)
  sapply(seq(0, 8, length.out = 200), line, df)
})
writeLines(c(
  "#pragma once", "", "// Written by scripts/deseq2-histograms.R, which explains the code.", "",
  "#include <string_view>", "", "namespace nof1::deseq2 {", "",
  "/// For 1, 2 and 3 degrees of freedom in turn, a line for each of 200 variances from 0 to 8.",
  "inline constexpr std::string_view recorded_histograms = R\"(", lines, ")\";", "", "}  // namespace nof1::deseq2"
), "core/methods/deseq2/histograms.hpp")
