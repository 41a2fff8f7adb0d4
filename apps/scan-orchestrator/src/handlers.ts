import { addCredits, listCredits } from './credits/manage-credits.js';
import { listEngines } from './engines/engines.js';
import { claimJob } from './jobs/claim-job.js';
import { findOffers } from './jobs/find-offers.js';
import { finishJob } from './jobs/finish-job.js';
import { authenticateJob } from './jobs/job-token.js';
import { sendEvents } from './jobs/send-events.js';
import { getLicense, getQuota, saveLicense } from './licenses/manage-license.js';
import { readMessages } from './messages/read-messages.js';
import { onOpenFindingsCounted, onScanCounted, onScanReported } from './results/copies.js';
import { onScanSettled } from './results/on-scan-settled.js';
import { getScanFacts, readResults, readScanProfile, readTargetProfiles } from './results/read-results.js';
import { authenticateRunner } from './runners/authenticate-runner.js';
import { createEnrollmentToken, enrollRunner } from './runners/enrollment.js';
import { heartbeat } from './runners/heartbeat.js';
import { describeSelf, getReadiness, getRunner, listRunners } from './runners/read-runners.js';
import { revokeRunner, withdrawIssuers } from './runners/revoke-runner.js';
import { rotateRunnerToken, updateRunner } from './runners/update-runner.js';
import { listRoutes } from './scan-routes/list-routes.js';
import { cancelScan } from './scans/cancel-scan.js';
import { createScan } from './scans/create-scan.js';
import { estimateScan } from './scans/estimate-scan.js';
import { admitImport, dropImport, reserveImport, revealImport } from './scans/imports.js';
import { getScan, listScans } from './scans/read-scans.js';
import { stopAllScans } from './scans/stop-all.js';
import { checkSchedule } from './schedules/check-schedule.js';
import { runSlot } from './schedules/run-slot.js';
import { onScheduleWithdrawn, withdrawSlots } from './schedules/withdraw-slots.js';
import { createTarget } from './targets/create-target.js';
import { deleteTarget } from './targets/delete-target.js';
import { describeTargets, getTarget, listTargets, readTargetCopies } from './targets/read-targets.js';
import { updateTarget } from './targets/update-target.js';
import { getVerifyInstructions, getVerifyStatus, verifyTarget } from './targets/verification.js';

export const operations = [
  [saveLicense, getLicense, getQuota, addCredits, listCredits],
  [createTarget, listTargets, getTarget, updateTarget, deleteTarget, describeTargets, readTargetCopies],
  [verifyTarget, getVerifyInstructions, getVerifyStatus],
  [createEnrollmentToken, enrollRunner, authenticateRunner, heartbeat, describeSelf],
  [listRunners, getRunner, getReadiness, updateRunner, rotateRunnerToken, revokeRunner, withdrawIssuers],
  [createScan, estimateScan, listScans, getScan, cancelScan, stopAllScans, listEngines],
  [readMessages, listRoutes],
  [claimJob, findOffers, authenticateJob, sendEvents, finishJob],
  [getScanFacts, readResults, readScanProfile, readTargetProfiles],
  [admitImport, reserveImport, revealImport, dropImport],
  [checkSchedule, runSlot, withdrawSlots],
].flat();

export const consumers = [
  onScanCounted,
  onScanSettled,
  onOpenFindingsCounted,
  onScanReported,
  onScheduleWithdrawn,
];
