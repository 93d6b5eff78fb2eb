# Repeats the limma, edgeR, DESeq2, NOISeq and t-test parts of a nof1seq run with the original R packages.
# Run it in the folder that holds repeat-counts.tsv:  Rscript repeat.R
# It needs:  BiocManager::install(c("limma", "edgeR", "DESeq2", "NOISeq"))
# NOISeq draws other random numbers in R, so its values agree only as closely as two of its own runs do.

# RUN

# Values that are not counts are compared as centred logs.
log_values <- function(x) {
  if (kind == "log") return(x)
  beside_zeros <- x[which(x > 0 & rowSums(x == 0, na.rm = TRUE) > 0)]
  limit <- if (length(beside_zeros) > 0) min(median(beside_zeros), quantile(x[which(x > 0)], 0.25)) else 0
  logs <- log2(x + limit / 2)
  logs[which(rowMeans(x, na.rm = TRUE) <= 3 * limit), ] <- NA
  rows <- if (sum(complete.cases(logs)) >= 20) complete.cases(logs) else TRUE
  sweep(logs, 2, apply((logs - rowMeans(logs, na.rm = TRUE))[rows, ], 2, median, na.rm = TRUE))
}

run_welch <- function(values, group, options, design) {
  logs <- log_values(values)
  p <- apply(logs, 1, function(y) tryCatch(t.test(y ~ group)$p.value, error = function(error) NA))
  data.frame(p = p, fdr = p.adjust(p, "BH"))
}

# The rank product, with Koziol's gamma approximation, from R's own ranks and distributions.
run_rankprod <- function(values, group, options, design) {
  logs <- log_values(values)
  k <- min(table(group))
  share <- function(side, i) rowMeans(logs[, which(group == side)[seq(i, sum(group == side), k)], drop = FALSE], na.rm = TRUE)
  ranks <- sapply(seq_len(k), function(i) {
    change <- share("case", i) - share("baseline", i)
    rank(change, na.last = "keep") / (sum(!is.na(change)) + 1)
  })
  largest <- pmax(-rowSums(log(ranks), na.rm = TRUE), -rowSums(log(1 - ranks), na.rm = TRUE))
  n <- rowSums(!is.na(ranks))
  p <- ifelse(n > 0, pmin(1, 2 * pgamma(largest, n, lower.tail = FALSE)), NA)
  data.frame(p = p, fdr = p.adjust(p, "BH"))
}

run_limma <- function(counts, group, options, design) {
  if (kind == "counts") {
    keep <- edgeR::filterByExpr(counts, design)
    y <- limma::voom(edgeR::calcNormFactors(edgeR::DGEList(counts[keep, , drop = FALSE])), design)
  } else {
    y <- log_values(counts)
    keep <- rowSums(!is.na(y)) > 0
    y <- y[keep, , drop = FALSE]
  }
  fit <- limma::eBayes(limma::lmFit(y, design), trend = kind != "counts")
  test <- limma::topTable(fit, coef = ncol(design), number = Inf, sort.by = "none")
  data.frame(log2fc = test$logFC, p = test$P.Value, fdr = test$adj.P.Val)[match(seq_along(keep), which(keep)), ]
}

run_edger <- function(counts, group, options, design) {
  y <- edgeR::calcNormFactors(edgeR::DGEList(counts, group = group))
  test <- if (options$bcv == "estimated") {
    edgeR::exactTest(edgeR::estimateTagwiseDisp(edgeR::estimateCommonDisp(y)))
  } else {
    edgeR::exactTest(y, dispersion = as.numeric(options$bcv)^2)
  }
  data.frame(log2fc = test$table$logFC, p = test$table$PValue, fdr = p.adjust(test$table$PValue, options$adjust))
}

run_deseq2 <- function(counts, group, options, design) {
  is_pair <- ncol(counts) == 2
  model <- if (is_pair) ~1 else if (ncol(design) > 2) design else ~group
  dds <- DESeq2::DESeqDataSetFromMatrix(round(counts), data.frame(group = group), model)
  dds <- DESeq2::estimateSizeFactors(dds, type = if (any(rowSums(round(counts) == 0) == 0)) "ratio" else "poscounts")
  if (is_pair) { # As DESeq2 did up to version 1.20, the two samples stand in as replicates.
    dds <- DESeq2::estimateDispersions(dds)
    DESeq2::design(dds) <- ~group
    dds <- DESeq2::nbinomWaldTest(dds)
  } else {
    dds <- DESeq2::DESeq(dds, quiet = TRUE)
  }
  test <- DESeq2::results(dds, pAdjustMethod = options$adjust, independentFiltering = options$adjust == "BH")
  data.frame(log2fc = test$log2FoldChange, p = test$pvalue, fdr = test$padj)
}

run_noiseq <- function(counts, group, options, design) {
  set.seed(seed)
  data <- NOISeq::readData(counts, factors = data.frame(group = group))
  test <- if (ncol(counts) == 2) {
    NOISeq::noiseq(data, factor = "group", k = NULL, norm = options$norm, nss = 3, v = 0.02, replicates = "no")
  } else {
    NOISeq::noiseqbio(data, factor = "group", k = 0.5, norm = "rpkm", nclust = 15, random.seed = seed)
  }
  p <- 1 - test@results[[1]][rownames(counts), "prob"]
  data.frame(p = p, fdr = p)
}

table <- read.delim("repeat-counts.tsv", colClasses = "character", na.strings = character(), encoding = "UTF-8")

for (comparison in comparisons) {
  columns <- c(comparison$baseline, comparison$case)
  counts <- matrix(type.convert(unlist(table[1 + columns]), as.is = TRUE) + 0, nrow(table))
  dimnames(counts) <- list(paste0("g", seq_len(nrow(table))), paste0("s", columns))
  group <- factor(ifelse(columns %in% comparison$case, "case", "baseline"), c("baseline", "case"))
  subjects <- if (!is.null(comparison$subjects)) model.matrix(~ factor(comparison$subjects))[, -1]
  design <- cbind(1, subjects, if (is.null(comparison$terms)) group == "case" else comparison$terms)
  dimnames(design) <- list(NULL, c("Intercept", paste0("x", seq_len(ncol(design) - 1))))
  methods <- if (length(columns) == 2) on_pair else on_replicates
  results <- data.frame(gene = table[[1]])
  if (identical(methods$edger$bcv, "own")) methods$edger$bcv <- comparison$own_bcv
  tested <- which(length(columns) > 2 | kind != "counts" | rowMeans(counts) >= min_count)
  for (id in names(methods)) {
    result <- tryCatch(get(paste0("run_", id))(counts[tested, , drop = FALSE], group, methods[[id]], design), error = function(error) {
      message(id, " could not be fitted on ", comparison$name, ": ", conditionMessage(error))
      data.frame(p = rep(NA, length(tested)), fdr = NA)
    })
    results[paste(id, names(result), sep = ".")] <- result[match(seq_len(nrow(table)), tested), ]
  }
  write.table(results, paste0("R-", comparison$name, ".tsv"), sep = "\t", row.names = FALSE, qmethod = "double")
}
