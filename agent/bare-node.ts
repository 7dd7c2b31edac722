import { Runnable } from '@langchain/core/runnables';

/**
 * A graph node that is only its function. Given a plain function, LangGraph opens a LangSmith run and an
 * async context around every call, which costs more than most of our nodes do, and Hearth uses neither.
 */
export class BareNode<Input, Output> extends Runnable<Input, Output> {
  lc_namespace = ['hearth'];

  constructor(readonly invoke: (input: Input) => Promise<Output>) {
    super();
  }
}
