import type { ComponentChildren } from "preact";
import { indexGenes, type NamedFeatures } from "../../model/features.ts";
import { geneName } from "../../report/document/columns.ts";
import { Card } from "../parts/card.tsx";
import { compose, composition } from "../state/data.ts";

function InReport({ features, gene }: { features: NamedFeatures; gene: number }) {
  const { genes } = composition.value;
  const others = genes.filter((name) => !indexGenes(features).rowsOf(name).includes(gene));
  const isIn = others.length < genes.length;
  const toggle = () => {
    const symbol = geneName(features, gene);
    const name = indexGenes(features).rowsOf(symbol).length === 1 ? symbol : features.genes[gene];
    compose({ ...composition.value, genes: isIn ? others : [...genes, name] }, "the choice of genes");
  };
  return (
    <label class="check help">
      <input type="checkbox" checked={isIn} onChange={toggle} /> Show in the report
    </label>
  );
}

interface GeneFrameProps {
  features: NamedFeatures;
  gene: number;
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** A card under a gene's symbol, full name and id. */
export function GeneFrame({ features, gene, actions, children }: GeneFrameProps) {
  const [name, id] = [geneName(features, gene), features.genes[gene]];
  const about = [features.fullNames?.[gene], name !== id && id].filter(Boolean).join(" · ");
  return (
    <div class="gene-card">
      <Card
        title={<span>{name}</span>}
        about={about && <span>{about}</span>}
        actions={
          <div class="downloads">
            <InReport features={features} gene={gene} />
            {actions}
          </div>
        }
      >
        {children}
      </Card>
    </div>
  );
}
