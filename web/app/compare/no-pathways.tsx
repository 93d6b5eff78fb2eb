import type { MatchedSets } from "../../engine/steps/pathways.ts";
import { matchWords, type NamedFeatures } from "../../model/features.ts";
import { Empty } from "../parts/card.tsx";
import { Setting } from "../parts/control.tsx";
import { OpenButton } from "../parts/open-button.tsx";

/** Why no pathway was tested, and what to do about it. */
export function NoPathways({ features, sets }: { features: NamedFeatures; sets?: MatchedSets }) {
  if (!sets && features.otherNames) {
    return (
      <Empty title="Choose gene sets to see which pathways changed">
        <Setting name="collections" />
      </Empty>
    );
  }
  const match = sets?.match;
  if (sets && match?.matched !== 0) {
    return (
      <Empty title="No pathway is of a size that is tested">
        <p>{match && matchWords(match)} Widen the range of sizes to test some.</p>
        <div class="halves">
          <Setting name="minSetSize" />
          <Setting name="maxSetSize" />
        </div>
      </Empty>
    );
  }
  return (
    <Empty
      title={
        sets ? "The gene sets name other genes than the counts do" : "Open gene sets to see which pathways changed"
      }
    >
      <p>
        {match
          ? `${matchWords(match)} Open gene sets for the same species, with the same kind of id.`
          : "The built-in sets are for human and mouse genes. A GMT file lists the genes of each pathway. Reactome, MSigDB and WikiPathways publish them. Choose one whose ids or symbols are of the same kind as those in your counts."}
      </p>
      <OpenButton kind="gene-sets" primary>
        Open gene sets (GMT)
      </OpenButton>
    </Empty>
  );
}
