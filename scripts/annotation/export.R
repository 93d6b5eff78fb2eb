# Writes the gene sets and gene ids of two R packages as plain tables. Its arguments are R's library and a folder.
arguments <- commandArgs(trailingOnly = TRUE)
data <- new.env()
for (package in c("msigdbr", "babelgene")) lazyLoad(file.path(arguments[1], package, "R", "sysdata"), data)

save_table <- function(columns, name) {
  lines <- do.call(paste, c(lapply(columns, function(column) ifelse(is.na(column), "", as.character(column))), sep = "\t"))
  writeLines(enc2utf8(lines), file.path(arguments[2], name), useBytes = TRUE)
}

# The licence of MSigDB's KEGG and BioCarta sets would not let us pass them on.
collections <- c("H " = "hallmark", "C2 CP:REACTOME" = "reactome", "C5 GO:BP" = "go", "C8 " = "cell-types")
sets <- as.data.frame(data$msigdbr_genesets)
sets$collection <- collections[paste(sets$gs_cat, sets$gs_subcat)]
sets <- sets[!is.na(sets$collection), ]
genes <- as.data.frame(data$msigdbr_genes)
links <- as.data.frame(data$msigdbr_geneset_genes)
links <- links[links$gs_id %in% sets$gs_id, ]
members <- tapply(genes$human_entrez_gene[match(links$gene_id, genes$gene_id)], links$gs_id, paste, collapse = " ")
save_table(list(sets$collection, sets$gs_name, sets$gs_description, members[sets$gs_id]), "sets.tsv")
save_table(unique(genes[c("human_gene_symbol", "human_entrez_gene", "human_ensembl_gene")]), "human.tsv")

orthologues <- as.data.frame(data$orthologs_df)
mouse <- orthologues[orthologues$taxon_id == 10090, ]
save_table(mouse[c("symbol", "entrez", "ensembl", "human_entrez", "support_n")], "mouse.tsv")
