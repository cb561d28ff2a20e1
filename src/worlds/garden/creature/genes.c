#include "genes.h"

bool gene_is_read(const GeneRow *row, const Values *params) {
    return params->at[row->read_with[0]] != 0 ||
           (row->read_with[1] != 0 && params->at[row->read_with[1]] != 0);
}

Genes genes_choose(const GeneRow *rows, uint32_t count, const Values *params) {
    Genes genes = {0};
    for (const GeneRow *row = rows; row < rows + count; row++) {
        if (row->absent_unless_read && !gene_is_read(row, params))
            continue;
        genes.rows[genes.count] = row;
        genes.traits[genes.count++] = row->trait;
    }
    return genes;
}

void genes_unpack(const Genes *genes, const float *genome, float body[BODY_GENE_COUNT]) {
    for (BodyGene gene = 0; gene < BODY_GENE_COUNT; gene++)
        body[gene] = 0;
    for (uint32_t trait = 0; trait < genes->count; trait++)
        body[genes->rows[trait]->gene] = genome[trait];
}
