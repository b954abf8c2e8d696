// The worker loads this on demand, because the search brings the validator with it.
export { bestSwap } from "@cave/engine/odds";
