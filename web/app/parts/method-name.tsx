import { methodColour } from "../../charts/colours.ts";
import { methodName } from "../../settings/methods.ts";

/** A method's name after a dot of its colour. */
export function MethodName({ id }: { id: string }) {
  return (
    <span class="method">
      <i style={{ background: methodColour(id) }} />
      {methodName(id)}
    </span>
  );
}
